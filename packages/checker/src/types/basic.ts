import { findPending, findSecret, innerTypes, typeSearch, type ObjectField, type Type, type TypeOf } from "@ubx/ir";

export const STRING: Type = { kind: "string" };
export const NUMBER: Type = { kind: "number" };
export const INT: Type = { kind: "int" };
export const BOOL: Type = { kind: "bool" };
export const NULL: Type = { kind: "null" };
export const ANY: Type = { kind: "any" };
/** What can become text. */
export const SCALAR: Type = { kind: "union", options: [STRING, NUMBER, BOOL] };

export const listOf = (element: Type): Type => ({ kind: "list", element });
export const setOf = (element: Type): Type => ({ kind: "set", element });
export const mapOf = (element: Type): Type => ({ kind: "map", element });
export const objectOf = (fields: readonly ObjectField[]): Type => ({ kind: "object", fields });

/** The type of a list literal. Elements of one type make a plain list, which keeps long lists cheap. */
export function tupleOf(elements: readonly Type[]): Type {
  const [first] = elements;
  return first && elements.length > 8 && elements.every((element) => element === first)
    ? listOf(first)
    : { kind: "tuple", elements };
}

export const isSequence = (type: Type): boolean => type.kind === "list" || type.kind === "set" || type.kind === "tuple";
export const isRecordType = (type: Type): boolean =>
  type.kind === "map" || type.kind === "object" || type.kind === "named";
export const isNumeric = (type: Type): boolean => type.kind === "number" || type.kind === "int";

export function nullable(type: Type, when = true): Type {
  if (!when || type.kind === "null" || type.kind === "any") return type;
  if (type.kind === "pending") return { ...type, of: nullable(type.of) };
  return type.nullable ? type : { ...type, nullable: true };
}

export function nonNull(type: Type): Type {
  if (type.kind === "pending") return { ...type, of: nonNull(type.of) };
  if (!type.nullable) return type;
  const { nullable: _, ...rest } = type;
  return rest;
}

/** The type with each type directly inside it changed. */
export function mapInner(type: Type, change: (inner: Type) => Type): Type {
  switch (type.kind) {
    case "list":
    case "set":
    case "map":
      return { ...type, element: change(type.element) };
    case "tuple":
      return { ...type, elements: type.elements.map(change) };
    case "object":
      return { ...type, fields: type.fields.map((field) => ({ ...field, type: change(field.type) })) };
    case "pending":
      return { ...type, of: change(type.of) };
    default:
      return type;
  }
}

const arrivedTypes = new WeakMap<Type, Type>();

/** The type once all that is Pending in it has arrived. */
export function arrived(type: Type): Type {
  if (type.kind === "pending") return type.of;
  if (!findPending(type)) return type;
  let result = arrivedTypes.get(type);
  if (!result) arrivedTypes.set(type, (result = mapInner(type, arrived)));
  return result;
}

export const findEphemeral: (type: Type) => TypeOf<"pending"> | undefined = typeSearch(
  (type): type is TypeOf<"pending"> => type.kind === "pending" && type.ephemeral !== undefined,
);

/** The type of what is computed from `sources`: Pending as a whole, and secret, if any part of them is. */
export function computedFrom(type: Type, sources: readonly Type[]): Type {
  const cause = sources.find(findPending);
  const origin = cause && findPending(cause)?.origin;
  if (origin === undefined) return type;
  const all = [...sources, type];
  const carrier = all.find(findEphemeral);
  const ephemeral = carrier && findEphemeral(carrier)?.ephemeral;
  return {
    kind: "pending",
    of: arrived(type),
    secret: all.some(findSecret),
    origin,
    ...(ephemeral !== undefined && { ephemeral }),
  };
}

/** Like `computedFrom`, for an operation that looks only at the top of its sources. */
export function chosenBy(type: Type, sources: readonly Type[]): Type {
  return computedFrom(
    type,
    sources.filter((source) => source.kind === "pending"),
  );
}

interface Extent {
  readonly depth: number;
  /** Every part, as often as it occurs. */
  readonly size: number;
}

const LEAF: Extent = { depth: 0, size: 1 };
const extents = new WeakMap<Type, Extent>();

export function extentOf(type: Type): Extent {
  const known = extents.get(type);
  if (known) return known;
  let [depth, size] = [0, 1];
  for (const inner of innerTypes(type)) {
    const part = extentOf(inner);
    depth = Math.max(depth, part.depth + 1);
    size += part.size;
  }
  if (size === 1) return LEAF;
  // A small type is measured again faster than it is remembered.
  if (size >= 24) extents.set(type, { depth, size });
  return { depth, size };
}

const fieldIndexes = new WeakMap<Type, ReadonlyMap<string, ObjectField>>();

export function fieldOf(type: TypeOf<"object">, name: string): ObjectField | undefined {
  if (type.fields.length < 16) return type.fields.find((field) => field.name === name);
  let index = fieldIndexes.get(type);
  if (!index) fieldIndexes.set(type, (index = new Map(type.fields.map((field) => [field.name, field]))));
  return index.get(name);
}

/** Remembers a function of two types. Types share their parts, so without this a walk could take exponential time. */
export function memoizePair<Result>(compute: (a: Type, b: Type) => Result): (a: Type, b: Type) => Result {
  const answers = new WeakMap<Type, WeakMap<Type, { readonly result: Result }>>();
  return (a, b) => {
    if (extentOf(a).size < 24) return compute(a, b);
    let row = answers.get(a);
    if (!row) answers.set(a, (row = new WeakMap()));
    let answer = row.get(b);
    if (!answer) row.set(b, (answer = { result: compute(a, b) }));
    return answer.result;
  };
}
