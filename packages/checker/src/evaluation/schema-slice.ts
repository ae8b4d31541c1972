import {
  innerTypes,
  type SchemaObject,
  type SchemaSlice,
  type SchemaSource,
  type SchemaType,
  type Type,
} from "@ubx/ir";

/** The given types, and all that they refer to. `more` may name further objects, as another stack's outputs do. */
export function sliceSchema(used: ReadonlySet<SchemaType>, more: readonly Type[], schemas: SchemaSource): SchemaSlice {
  const types = [...used];
  const keys = new Set(types.flatMap(({ inputs, outputs }) => [inputs, outputs]));
  const collect = (type: Type): void => {
    if (type.kind === "named") keys.add(type.name);
    else innerTypes(type).forEach(collect);
  };
  more.forEach(collect);

  const objects: [string, SchemaObject][] = [];
  for (const key of keys) {
    const object = schemas.object(key);
    objects.push([key, object]);
    for (const field of object.fields) collect(field.type);
  }
  const packages = [...new Set(types.map(({ path: [name = ""] }) => name))].flatMap(
    (name) => schemas.package(name) ?? [],
  );
  return { packages, types, objects: Object.fromEntries(objects) };
}
