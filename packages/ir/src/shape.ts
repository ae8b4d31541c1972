import type { FieldShape, Shape } from "@ubx/stdlib";
import type { SchemaObject, Type } from "./model.ts";
import { findField } from "./schema-fields.ts";

/** Gives the schema object that a `named` type refers to. */
export type ObjectLookup = (key: string) => SchemaObject;

const schemaShapes = new WeakMap<SchemaObject, Shape>();

function schemaShape(object: SchemaObject, objects: ObjectLookup): Shape {
  let shape = schemaShapes.get(object);
  if (shape) return shape;
  const fields = object.fields.map((field): [string, FieldShape] => {
    const { name, also, terraform = also, type, required } = field;
    const aliased = terraform !== undefined && terraform !== name && findField(object, terraform) === field;
    return [
      name,
      { shape: shapeOf(type, objects), ...(!required && { optional: true }), ...(aliased && { alias: terraform }) },
    ];
  });
  shape = { object: Object.fromEntries(fields), sparse: true };
  schemaShapes.set(object, shape);
  return shape;
}

/** A type as the table that `convert` of `@ubx/stdlib` takes. Its results are in ubx spelling. */
export function shapeOf(type: Type, objects: ObjectLookup): Shape {
  switch (type.kind) {
    case "string":
      return type.values ? { values: type.values } : "string";
    case "number":
    case "int":
    case "bool":
      return type.kind;
    case "null":
    case "any":
    case "asset":
    case "archive":
    case "instance":
      return "any";
    case "list":
      return { list: shapeOf(type.element, objects) };
    case "set":
      return { set: shapeOf(type.element, objects) };
    case "map": {
      const element = shapeOf(type.element, objects);
      return { map: element === "string" ? "text" : element };
    }
    case "tuple":
      return { tuple: type.elements.map((element) => shapeOf(element, objects)) };
    case "union":
      return { oneOf: type.options.map((option) => shapeOf(option, objects)) };
    case "object": {
      const fields = type.fields.map(
        ({ name, type: inner, ...rest }) => [name, { shape: shapeOf(inner, objects), ...rest }] as const,
      );
      return { object: Object.fromEntries(fields) };
    }
    case "named":
      return () => schemaShape(objects(type.name), objects);
    case "pending":
      return shapeOf(type.of, objects);
  }
}
