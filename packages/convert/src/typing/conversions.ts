// The conversions that Terraform makes by itself, as text.
import { awaited, mayBeNull, type ObjectField, type SchemaSource, type Type } from "@ubx/ir";
import { isIdentifier } from "@ubx/parser";
import { quote, quoteKey } from "../editing/quote.ts";
import { findTerraformField } from "../terraform/schemas.ts";

const ANY: Type = { kind: "any" };
export const STRING: Type = { kind: "string" };
export const NUMBER: Type = { kind: "number" };
export const BOOL: Type = { kind: "bool" };

export type Scalar = "string" | "number" | "bool";

export function scalarOf(type: Type | undefined): Scalar | undefined {
  const kind = type && awaited(type).kind;
  return kind === "int" ? "number" : kind === "string" || kind === "number" || kind === "bool" ? kind : undefined;
}

export const isAny = (type: Type | undefined): boolean => type !== undefined && awaited(type).kind === "any";

/** The types that the elements of a list or a set may have. */
export function elementsOf(given: Type | undefined): readonly Type[] | undefined {
  const type = given && awaited(given);
  return type?.kind === "tuple"
    ? type.elements
    : type?.kind === "list" || type?.kind === "set"
      ? [type.element]
      : undefined;
}

export function elementAt(type: Type | undefined, index: number): Type | undefined {
  return type?.kind === "tuple" ? type.elements[index] : elementsOf(type)?.[0];
}

/** A value of a `map(string)` becomes text in ubx too, so it needs nothing. */
export function mapValueOf(type: Type): Type | undefined {
  return type.kind === "map" && scalarOf(type.element) !== "string" ? type.element : undefined;
}

/** What an object or a map needs under one key. */
export function expectedField(expected: Type, name: string, schemas: SchemaSource): Type | undefined {
  if (expected.kind === "named") return findTerraformField(schemas.object(expected.name), name)?.field.type;
  return expected.kind === "object" ? expected.fields.find((field) => field.name === name)?.type : mapValueOf(expected);
}

/** Text converts to and from the other two. A number and a bool never convert into each other. */
export function scalarFunction(found: Scalar | undefined, expected: Scalar | undefined): string | undefined {
  return found && expected && found !== expected && (found === "string" || expected === "string")
    ? `to${expected}`
    : undefined;
}

/** Where alternatives differ only as text and a number or a bool do, the type that Terraform gives them all. */
export function commonType(types: readonly (Type | undefined)[]): Type | undefined {
  const scalars = new Set(types.flatMap((type) => scalarOf(type) ?? []));
  if (scalars.size > 0) return scalars.size > 1 && scalars.has("string") ? STRING : undefined;
  const shapes = types.flatMap((type) => (type && awaited(type).kind !== "null" ? [awaited(type)] : []));
  const [first] = shapes;
  if (
    first?.kind === "tuple" &&
    shapes.every((type) => type.kind === "tuple" && type.elements.length === first.elements.length)
  ) {
    const elements = first.elements.map((_, index) => commonType(shapes.map((type) => elementAt(type, index))));
    return elements.some(Boolean) ? { kind: "tuple", elements: elements.map((type) => type ?? ANY) } : undefined;
  }
  if (shapes.some(elementsOf)) return commonList(shapes);

  const objects = shapes.flatMap((type) => (type.kind === "object" ? [type.fields] : []));
  const values = shapes.flatMap((type) => (type.kind === "map" ? [type.element] : []));
  const fields = objects.flat();
  const names = new Set(fields.map(({ name }) => name));
  // Objects that do not share their keys become maps, whose values have one type.
  const asMaps = values.length > 0 || objects.some(({ length }) => length < names.size);
  const value = asMaps ? commonType([...values, ...fields.map(({ type }) => type)]) : undefined;
  const differing = [...names].flatMap((name): ObjectField[] => {
    const type = asMaps ? value : commonType(fields.flatMap((field) => (field.name === name ? field.type : [])));
    return type ? [{ name, type }] : [];
  });
  return differing.length > 0 ? { kind: "object", fields: differing } : undefined;
}

/** The same for the elements of lists and sets, all taken together. */
export function commonList(types: readonly (Type | undefined)[]): Type | undefined {
  const element = commonType(types.flatMap((type) => elementsOf(type) ?? []));
  return element && { kind: "list", element };
}

export type Conversion = (value: string) => string;

const unlessNull = (type: Type, convert: Conversion): Conversion =>
  mayBeNull(type) ? (value) => `(${value} == null ? null : ${convert(value)})` : convert;

/** How to write that a value of one type becomes one of another, or nothing where no part of it changes. */
export function conversionBetween(
  given: Type,
  expected: Type,
  schemas: SchemaSource,
  depth = 1,
): Conversion | undefined {
  const found = awaited(given);
  const name = scalarFunction(scalarOf(found), scalarOf(expected));
  if (name) return (value) => `${name}(${value})`;
  const inner = (part: Type, wanted: Type | undefined): Conversion | undefined =>
    wanted && conversionBetween(part, awaited(wanted), schemas, depth + 1);
  const [key, item] = depth === 1 ? ["key", "item"] : [`key${depth}`, `item${depth}`];

  if (expected.kind === "list" || expected.kind === "set") {
    const convert = elementsOf(found)?.flatMap((element) => inner(element, expected.element) ?? [])[0];
    return convert && unlessNull(found, (value) => `[for ${item} in ${value} : ${convert(item)}]`);
  }
  if (found.kind === "tuple" && expected.kind === "tuple") {
    const converts = found.elements.map((element, index) => inner(element, expected.elements[index]));
    const items = (value: string): string[] => converts.map((convert = String, index) => convert(`${value}[${index}]`));
    return converts.some(Boolean) ? unlessNull(found, (value) => `[${items(value).join(", ")}]`) : undefined;
  }
  if (found.kind === "map" && expected.kind === "map") {
    const convert = inner(found.element, mapValueOf(expected));
    return convert && unlessNull(found, (value) => `{ for ${key}, ${item} in ${value} : ${key} => ${convert(item)} }`);
  }

  const wantedNames = expected.kind === "object" ? expected.fields.map((field) => field.name) : [];
  const fields: readonly ObjectField[] =
    found.kind === "map"
      ? wantedNames.map((wanted) => ({ name: wanted, type: found.element, optional: true }))
      : found.kind === "object"
        ? found.fields
        : [];
  const changes = fields.flatMap(({ name: field, type, optional }): Conversion[] => {
    const convert = inner(type, expectedField(expected, field, schemas));
    const read: Conversion = (value) =>
      optional
        ? `lookup(${value}, ${quote(field)}, null)`
        : isIdentifier(field)
          ? `${value}.${field}`
          : `${value}[${quote(field)}]`;
    return convert ? [(value) => `${quoteKey(field)} = ${convert(read(value))}`] : [];
  });
  if (changes.length === 0) return undefined;
  return unlessNull(found, (value) => `merge(${value}, { ${changes.map((change) => change(value)).join(", ")} })`);
}
