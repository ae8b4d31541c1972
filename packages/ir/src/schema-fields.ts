import type { SchemaField, SchemaObject } from "./model.ts";

const indexes = new WeakMap<SchemaObject, ReadonlyMap<string, SchemaField>>();

/** A field by its ubx name, or else by Terraform's. */
export function findField<Field extends SchemaField>(
  object: { readonly fields: readonly Field[] },
  name: string,
): Field | undefined {
  let index = indexes.get(object);
  if (!index) {
    const byTerraform = object.fields.map((field) => [field.terraform ?? field.also ?? field.name, field] as const);
    index = new Map([...byTerraform, ...object.fields.map((field) => [field.name, field] as const)]);
    indexes.set(object, index);
  }
  // The index was made from this object's own fields.
  return index.get(name) as Field | undefined;
}
