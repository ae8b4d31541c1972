import type { CompileOptions, Findings } from "@ubx/compiler";

/** A Terraform provider that a stack on OpenTofu must name with `source`. */
export interface RequiredProvider {
  /** The word that its types start with. */
  readonly name: string;
  readonly source: string;
  /** What all the modules ask for together. */
  readonly constraint: string | undefined;
  readonly locked: { readonly version: string; readonly hashes: readonly string[] } | undefined;
}

export interface ConvertOptions {
  /** The root module's directory. Absolute. */
  readonly directory: string;
  /** Where the stack is meant to lie. Absolute. Nothing is written there. */
  readonly out: string;
  /** A Terraform state file, whose resources get `import` blocks. Absolute. */
  readonly state?: string;
  /** With this, the stack is written for the OpenTofu engine. */
  readonly opentofu?: {
    /** Those of `requiredProviders` whose schemas are on this machine, each locked at that version. The others' types are not checked. */
    readonly synced: readonly RequiredProvider[];
    /** The environment, which says where synced schemas lie. */
    readonly variables: Readonly<Record<string, string | undefined>>;
  };
}

/** A place where the stack does not mean what the configuration did, and a person must look. */
export interface Note {
  /** Absolute: the Terraform file where there is one, else the converted file. */
  readonly file: string;
  /** Absent for a note about a whole file. */
  readonly position?: { readonly line: number; readonly column: number };
  readonly message: string;
}

export interface Conversion {
  /** The text of each new file, by its path under `out`, with `/`. */
  readonly files: ReadonlyMap<string, string>;
  /** The files that the configuration reads, such as templates: by their path under `out`, where each lies now. */
  readonly copies: ReadonlyMap<string, string>;
  readonly notes: readonly Note[];
  /** Whether the stack passes `ubx validate` as it is, leaving aside the cloud's rules. */
  readonly valid: boolean;
  /** Whether a valid stack has values that the cloud would refuse. The configuration has them too, so they are no notes. */
  readonly refusedByCloud: boolean;
  /** Whether it was written for Pulumi, and has types or attributes that the shipped schemas lack. */
  readonly needsOpenTofu: boolean;
}

export type ConvertResult =
  | ({ readonly kind: "converted" } & Conversion)
  /** The configuration or the state cannot be read. */
  | { readonly kind: "refused"; readonly problems: readonly Note[] };

/** `inputFiles` may be `.tfvars` files, and `variables` give values as `TF_VAR_<name>`. */
export type CheckOptions = Pick<
  CompileOptions,
  "directory" | "inputs" | "inputFiles" | "variables" | "environment" | "strict"
>;

/** What is wrong with a configuration as Terraform, at its own lines. */
export interface TerraformCheck extends Findings {
  readonly unchecked: {
    /** Those of which ubx has no schema for the version that would run. */
    readonly providers: readonly string[];
    /** The names of the calls whose modules are not on disk. */
    readonly modules: readonly string[];
    /** Each as `FILE:LINE`: where the converted stack has an error that Terraform may not have. */
    readonly places: readonly string[];
  };
}
