// The conversions that Terraform makes by itself, as text.
import { awaited, findPending, innerTypes, mayBeNull, type ObjectField, type SchemaSource, type Type } from "@ubx/ir";
import { isIdentifier } from "@ubx/parser";
import { quote, quoteKey } from "../editing/quote.ts";
import { findTerraformField } from "../terraform/schemas.ts";
import type { Round } from "./site.ts";

export const ANY: Type = { kind: "any" };
export const STRING: Type = { kind: "string" };
export const NUMBER: Type = { kind: "number" };
export const BOOL: Type = { kind: "bool" };

/** The type of values that become text because others beside them are. No declared type stands behind it. */
export const SHARED_TEXT: Type = { kind: "string" };

export type Scalar = "string" | "number" | "bool";

export function scalarOf(type: Type | undefined): Scalar | undefined {
  const kind = type && awaited(type).kind;
  return kind === "int" ? "number" : kind === "string" || kind === "number" || kind === "bool" ? kind : undefined;
}

export const isAny = (type: Type | undefined): boolean => type !== undefined && awaited(type).kind === "any";

export const holdsObject = (type: Type): boolean => type.kind === "object" || innerTypes(type).some(holdsObject);

/** The types that the elements of a list or a set may have. */
export function elementsOf(given: Type | undefined): readonly Type[] | undefined {
  const type = given && awaited(given);
  return type?.kind === "tuple"
    ? type.elements
    : type?.kind === "list" || type?.kind === "set"
      ? [type.element]
      : undefined;
}

/** What kind of value it is, where that is known. */
export function kindOf(type: Type | undefined): string | undefined {
  const kind = type && awaited(type).kind;
  return scalarOf(type) ?? (elementsOf(type) ? "list" : kind === "map" || kind === "object" ? "map" : undefined);
}

export function elementAt(type: Type | undefined, index: number): Type | undefined {
  return type?.kind === "tuple" ? type.elements[index] : elementsOf(type)?.[0];
}

/** A value of a declared `map(string)` becomes text in ubx too, so it needs nothing. */
export function mapValueOf(type: Type): Type | undefined {
  if (type.kind !== "map") return undefined;
  return type.element === SHARED_TEXT || scalarOf(type.element) !== "string" ? type.element : undefined;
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
  if (scalars.size > 0) return scalars.size > 1 && scalars.has("string") ? SHARED_TEXT : undefined;
  const shapes = types.flatMap((type) => (type && awaited(type).kind !== "null" ? [awaited(type)] : []));
  // Whether tuples have one length, or objects the same keys, is not known beside a value of any type.
  if (types.includes(undefined) || shapes.some(isAny)) return undefined;
  const [first] = shapes;
  if (
    first?.kind === "tuple" &&
    shapes.every((type) => type.kind === "tuple" && type.elements.length === first.elements.length)
  ) {
    const elements = first.elements.map((_, index) => commonType(shapes.map((type) => elementAt(type, index))));
    return elements.some(Boolean) ? { kind: "tuple", elements: elements.map((type) => type ?? ANY) } : undefined;
  }
  if (shapes.some(elementsOf)) {
    const list = commonList(shapes);
    return list?.kind === "list" && shapes.every(({ kind }) => kind === "set") ? { ...list, kind: "set" } : list;
  }

  const objects = shapes.flatMap((type) => (type.kind === "object" ? [type.fields] : []));
  const values = shapes.flatMap((type) => (type.kind === "map" ? [type.element] : []));
  const fields = objects.flat();
  // Whether objects that may lack a key have the same ones, only their values tell.
  if (fields.some(({ optional }) => optional)) return undefined;
  const names = new Set(fields.map(({ name }) => name));
  // Objects that do not share their keys become maps, whose values have one type.
  if (values.length > 0 || objects.some(({ length }) => length < names.size)) {
    const element = commonType([...values, ...fields.map(({ type }) => type)]);
    return element && { kind: "map", element };
  }
  const differing = [...names].flatMap((name): ObjectField[] => {
    const type = commonType(fields.flatMap((field) => (field.name === name ? field.type : [])));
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

export const unlessNull = (type: Type, convert: Conversion): Conversion =>
  mayBeNull(type) ? (value) => `(${value} == null ? null : ${convert(value)})` : convert;

interface Converting extends Pick<Round, "schemas" | "convertsAny"> {
  /** Whether an `any` is converted to an object too. That names every field, so it is kept for a value that needs it. */
  readonly opensObjects: boolean;
}

/** How to write that a value of one type becomes one of another, or nothing where no part of it changes. */
export function conversionBetween(given: Type, expected: Type, round: Converting, depth = 1): Conversion | undefined {
  const { schemas, convertsAny } = round;
  const found = awaited(given);
  const isOpen = convertsAny && found.kind === "any";
  const wanted = scalarOf(expected);
  const name = isOpen && wanted ? `to${wanted}` : scalarFunction(scalarOf(found), wanted);
  if (name) return (value) => `${name}(${value})`;
  const inner = (part: Type, to: Type | undefined): Conversion | undefined =>
    to && conversionBetween(part, awaited(to), round, depth + 1);
  const [key, item] = depth === 1 ? ["key", "item"] : [`key${depth}`, `item${depth}`];

  if (expected.kind === "list" || expected.kind === "set") {
    const converts = (isOpen ? [found] : (elementsOf(found) ?? [])).map((element) => inner(element, expected.element));
    const convert = converts.find(Boolean);
    if (!convert) return undefined;
    const asExpected = (list: string): string =>
      found.kind === "set" && expected.kind === "set" ? `toset(${list})` : list;
    // A function would wait for the Pending elements, and a loop keeps the length known.
    if (scalarOf(expected.element) === "string" && (given.kind === "pending" || !findPending(given)))
      return (value) => asExpected(`tostrings(${value})`);
    if (found.kind === "tuple" && !scalarOf(expected.element) && new Set(converts.map((one) => one?.(item))).size > 1)
      return conversionBetween(
        given,
        { kind: "tuple", elements: found.elements.map(() => expected.element) },
        round,
        depth,
      );
    return unlessNull(found, (value) => asExpected(`[for ${item} in ${value} : ${convert(item)}]`));
  }
  if (found.kind === "tuple" && expected.kind === "tuple") {
    const converts = found.elements.map((element, index) => inner(element, expected.elements[index]));
    const items = (value: string): string[] => converts.map((convert = String, index) => convert(`${value}[${index}]`));
    return converts.some(Boolean) ? unlessNull(found, (value) => `[${items(value).join(", ")}]`) : undefined;
  }
  // `merge` would add the keys that an object may lack.
  const mayLackKeys = found.kind === "object" && found.fields.some(({ optional }) => optional);
  if ((found.kind === "map" || isOpen || mayLackKeys) && expected.kind === "map") {
    const convert = (isOpen ? [found] : innerTypes(found)).flatMap(
      (part) => inner(part, mapValueOf(expected)) ?? [],
    )[0];
    return convert && unlessNull(found, (value) => `{ for ${key}, ${item} in ${value} : ${key} => ${convert(item)} }`);
  }

  const readOf = (field: string, optional: boolean | undefined): Conversion => {
    if (optional) return (value) => `lookup(${value}, ${quote(field)}, null)`;
    return (value) => (isIdentifier(field) ? `${value}.${field}` : `${value}[${quote(field)}]`);
  };
  const wantedFields = expected.kind === "object" ? expected.fields : [];
  // The object is made anew, and so without the keys that its type does not name.
  if (round.opensObjects && wantedFields.length > 0 && (isOpen || found.kind === "map")) {
    const entry = (value: string, { name: field, type, optional }: ObjectField): string => {
      const convert = inner(found.kind === "map" ? found.element : found, type) ?? String;
      return `${quoteKey(field)} = ${convert(readOf(field, optional)(value))}`;
    };
    return unlessNull(found, (value) => `{ ${wantedFields.map((field) => entry(value, field)).join(", ")} }`);
  }
  const fields: readonly ObjectField[] =
    found.kind === "map"
      ? wantedFields.map(({ name: field }) => ({ name: field, type: found.element, optional: true }))
      : found.kind === "object"
        ? found.fields
        : [];
  const changes = fields.flatMap(({ name: field, type, optional }): Conversion[] => {
    const convert = inner(type, expectedField(expected, field, schemas));
    const read = readOf(field, optional);
    return convert ? [(value) => `${quoteKey(field)} = ${convert(read(value))}`] : [];
  });
  if (changes.length === 0) return undefined;
  return unlessNull(found, (value) => `merge(${value}, { ${changes.map((change) => change(value)).join(", ")} })`);
}
