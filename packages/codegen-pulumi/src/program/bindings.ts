// The part of a program's schemas that Pulumi has. The checker refuses a program that uses any other part.
import type { SchemaField, SchemaSlice, SchemaType } from "@ubx/ir";

export type PulumiField = SchemaField & { readonly pulumi: string };
export type PulumiType = SchemaType & { readonly member: readonly string[] };

export interface PulumiObject {
  readonly fields: readonly PulumiField[];
}

export const pulumiTypes = ({ types }: SchemaSlice): PulumiType[] =>
  types.filter((type): type is PulumiType => type.member !== undefined);

export function pulumiObjects({ objects }: SchemaSlice): (key: string) => PulumiObject {
  const isBound = (field: SchemaField): field is PulumiField => field.pulumi !== undefined;
  const bound = new Map(Object.entries(objects).map(([key, { fields }]) => [key, { fields: fields.filter(isBound) }]));
  return (key) => bound.get(key) ?? { fields: [] };
}
