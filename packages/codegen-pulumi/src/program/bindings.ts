// The part of a program's schemas that Pulumi has. The checker refuses a program that uses any other part.
import type { SchemaField, SchemaSlice, SchemaType } from "@ubx/ir";

export type PulumiField = SchemaField & { readonly pulumi: string };
export type PulumiType = SchemaType & { readonly member: readonly string[] };

export interface PulumiObject {
  readonly fields: readonly PulumiField[];
}

export const pulumiTypes = ({ types }: SchemaSlice): PulumiType[] =>
  types.filter((type): type is PulumiType => type.member !== undefined);

/**
 * Whether the built-in provider stands in for this package, as it does for `time` unless an SDK of that name was synced.
 * Such a package has no settings, so its provider blocks give no code.
 */
export function isSmallProvider({ packages }: SchemaSlice, name: string): boolean {
  return name !== "ubx" && packages.find((candidate) => candidate.name === name)?.npm === undefined;
}

export function pulumiObjects({ objects }: SchemaSlice): (key: string) => PulumiObject {
  const isBound = (field: SchemaField): field is PulumiField => field.pulumi !== undefined;
  const bound = new Map(Object.entries(objects).map(([key, { fields }]) => [key, { fields: fields.filter(isBound) }]));
  return (key) => bound.get(key) ?? { fields: [] };
}
