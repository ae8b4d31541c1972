import type { SdkEntry } from "./sdk.ts";

/** An attribute or a nested block, as far as the join needs to know it. */
export interface TerraformField {
  readonly name: string;
  /** The Pulumi property that it is, where that is known and need not be found by rule. */
  readonly pulumi?: string;
  readonly isBlock: boolean;
  /** `list` stands for sets too. `dynamic` may be anything. */
  readonly shape: "single" | "list" | "map" | "dynamic";
  readonly sensitive: boolean;
  /** The fields of the object that it holds, or holds a collection of. */
  readonly fields?: TerraformBlock;
}

/** Equal blocks should be one value, because the join remembers its results by identity. */
export type TerraformBlock = readonly TerraformField[];

/** The Terraform type that a Pulumi type is. */
export interface TerraformMatch {
  readonly name: string;
  readonly block: TerraformBlock;
  /** The Terraform names that lead to this type. A deprecated twin has none: they lead to the current type. */
  readonly spellings: readonly string[];
}

export interface TerraformJoin {
  readonly provider?: string;
  readonly matches: ReadonlyMap<SdkEntry, TerraformMatch>;
}
