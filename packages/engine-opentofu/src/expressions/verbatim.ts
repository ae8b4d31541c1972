// Some attributes of the built-in provider take a value of any shape, in ubx's own spelling, so no code has to respell it.
import type { SchemaField } from "@ubx/plugin-sdk";

/** Whether it is such an attribute, or a field inside one. */
export const isVerbatim = (field: SchemaField): boolean => "isVerbatim" in field;

export const verbatim = (field: SchemaField): SchemaField & { readonly isVerbatim: true } => ({
  ...field,
  isVerbatim: true,
});

/** The key under which the provider holds a field. There is none if the provider lacks it. */
export const keyOf = (field: SchemaField): string | undefined =>
  field.terraform ?? (isVerbatim(field) ? field.name : undefined);

/** Whether the configuration needs code for each of its parts. */
export const isRespelled = (field: SchemaField): boolean => field.terraform !== undefined && !isVerbatim(field);
