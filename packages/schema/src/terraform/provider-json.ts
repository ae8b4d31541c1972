// One provider in the output of `tofu providers schema -json`.

export type CtyType =
  | string
  | readonly ["list" | "set" | "map", CtyType]
  | readonly ["object", Readonly<Record<string, CtyType>>]
  | readonly ["tuple", readonly CtyType[]];

export interface Nested {
  readonly nesting_mode: "single" | "group" | "list" | "set" | "map";
  readonly min_items?: number;
  readonly max_items?: number;
}

export interface JsonAttribute {
  readonly type?: CtyType;
  readonly nested_type?: JsonBlock & Nested;
  readonly description?: string;
  readonly required?: boolean;
  readonly optional?: boolean;
  readonly computed?: boolean;
  readonly sensitive?: boolean;
  readonly deprecated?: boolean;
  readonly write_only?: boolean;
}

export interface JsonBlock {
  readonly attributes?: Readonly<Record<string, JsonAttribute>>;
  readonly block_types?: Readonly<Record<string, Nested & { readonly block: JsonBlock }>>;
  readonly description?: string;
  readonly deprecated?: boolean;
}

export interface ProviderSchema {
  readonly provider?: { readonly block: JsonBlock };
  readonly resource_schemas?: Readonly<Record<string, { readonly block: JsonBlock }>>;
  readonly data_source_schemas?: Readonly<Record<string, { readonly block: JsonBlock }>>;
}
