import type { SchemaType, Type } from "@ubx/ir";

/** A property as an SDK declares it. Its `named` types hold keys of `Sdk.object`. */
export interface SdkField {
  readonly pulumi: string;
  readonly type: Type;
  readonly required: boolean;
  readonly deprecated: boolean;
  readonly secret?: boolean;
  readonly suggestions?: readonly string[];
  /** The comment above it, as written. */
  readonly comment?: string;
}

/** A resource, lookup or provider as an SDK declares it. */
export interface SdkEntry {
  readonly kind: SchemaType["kind"];
  readonly token: string;
  readonly member: readonly string[];
  readonly deprecated: boolean;
  readonly inputs: readonly SdkField[];
  readonly outputs: readonly SdkField[];
  readonly comment?: string;
}

export interface Sdk {
  /** The package's name in ubx: `azure_native` for `@pulumi/azure-native`. */
  readonly name: string;
  readonly npm: { readonly name: string; readonly version: string };
  readonly entries: readonly SdkEntry[];
  object(key: string): readonly SdkField[];
}
