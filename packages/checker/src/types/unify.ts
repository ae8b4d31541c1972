import {
  awaited,
  findInstance,
  findPending,
  innerTypes,
  mayBeNull,
  typeSearch,
  type ObjectField,
  type Type,
  type TypeOf,
} from "@ubx/ir";
import {
  ANY,
  arrived,
  computedFrom,
  fieldOf,
  isNumeric,
  isRecordType,
  isSequence,
  memoizePair,
  nullable,
  NULL,
  NUMBER,
  objectOf,
  STRING,
} from "./basic.ts";

/**
 * Stands where an instance would have to share a type with something else. Only its type says what a handle is, so
 * whoever meets this must turn the instances into plain objects, and try again.
 */
const MIXED: TypeOf<"pending"> = { kind: "pending", of: ANY, secret: false, origin: "(mixed instances)" };

export const findMixed: (type: Type) => Type | undefined = typeSearch(
  (type): type is Type => type.kind === "pending" && type.origin === MIXED.origin,
);

/** A partly Pending value that widens to `any` is wholly Pending. */
function widen(types: readonly Type[]): Type {
  return types.some((type) => findInstance(type) ?? findMixed(type)) ? MIXED : computedFrom(ANY, types);
}

/** `unit.aws_ec2_subnet` for a unit of that type. Each component is of its own kind. */
const kindOfInstance = ({ block }: TypeOf<"instance">): string =>
  block.startsWith("component.") ? block : block.slice(0, block.lastIndexOf("."));

function eitherInstance(a: TypeOf<"instance">, b: TypeOf<"instance">): Type {
  const also = [...new Set([...(a.also ?? []), b.block, ...(b.also ?? [])])].filter((block) => block !== a.block);
  return also.length > (a.also?.length ?? 0) ? { ...a, also } : a;
}

type Combine = (a: Type, b: Type) => Type | undefined;

function combineFields(a: TypeOf<"object">, b: TypeOf<"object">, combine: Combine): Type | undefined {
  const fields: ObjectField[] = [];
  for (const field of a.fields) {
    const other = fieldOf(b, field.name);
    const type = other ? combine(field.type, other.type) : field.type;
    if (!type) return undefined;
    fields.push({ name: field.name, type, ...((!other || field.optional || other.optional) && { optional: true }) });
  }
  for (const field of b.fields) if (!fieldOf(a, field.name)) fields.push({ ...field, optional: true });
  // Objects with keys of their own are maps in all but name.
  return fields.length > 256 ? { kind: "map", element: joinAll(fields.map(({ type }) => type)) } : objectOf(fields);
}

const isEmpty = (type: Type): boolean =>
  (type.kind === "tuple" || type.kind === "object") && innerTypes(type).length === 0;

function combineShapes(a: Type, b: Type, combine: Combine): Type | undefined {
  if (isNumeric(a) && isNumeric(b)) return a.kind === b.kind ? a : NUMBER;
  if (a.kind === "string" && b.kind === "string") return STRING;
  if (a.kind === "instance" && b.kind === "instance")
    return kindOfInstance(a) === kindOfInstance(b) ? eitherInstance(a, b) : MIXED;
  if (a.kind === "instance" || b.kind === "instance") return isRecordType(a) || isRecordType(b) ? MIXED : undefined;
  if (a.kind === "union" || b.kind === "union") return widen([a, b]);
  if (a.kind === "object" && b.kind === "object") return combineFields(a, b, combine);
  if (a.kind === "named" || b.kind === "named") {
    if (a.kind === "named" && b.kind === "named" && a.name === b.name) return a;
    return isRecordType(a) && isRecordType(b) ? { kind: "map", element: widen([a, b]) } : undefined;
  }
  if (a.kind === "tuple" && b.kind === "tuple" && a.elements.length === b.elements.length) {
    const elements = a.elements.map((element, index) => combine(element, b.elements[index] ?? element));
    return elements.every((element) => element !== undefined) ? { kind: "tuple", elements } : undefined;
  }
  const sequences = isSequence(a) && isSequence(b);
  if (!sequences && !(isRecordType(a) && isRecordType(b))) return a.kind === b.kind ? a : undefined;

  const filled = [a, b].filter((type) => !isEmpty(type));
  const [first = ANY, second = first] = filled.map(elementOf);
  const element = combine(first, second);
  return element && { kind: !sequences ? "map" : filled.every(({ kind }) => kind === "set") ? "set" : "list", element };
}

function combineWith(a: Type, b: Type, combine: Combine): Type | undefined {
  if (a === b) return a;
  if (a.kind === "null" || b.kind === "null") return nullable(a.kind === "null" ? b : a);
  if (a.kind === "pending" || b.kind === "pending") {
    if ([a, b].some((type) => findInstance(type) ?? findMixed(type))) return MIXED;
    const inner = combine(arrived(a), arrived(b));
    return inner && computedFrom(inner, [a, b].filter(findPending));
  }
  if (a.kind === "any" || b.kind === "any") return widen([a, b]);
  const shape = combineShapes(a, b, combine);
  return shape && nullable(shape, mayBeNull(a) || mayBeNull(b));
}

/** The type that holds the values of both, or nothing where they disagree, as text and a number do. No value changes. */
export const unify: Combine = memoizePair((a, b) => combineWith(a, b, unify));

/** Like `unify`, with `any` wherever they disagree. */
export const join: (a: Type, b: Type) => Type = memoizePair((a, b) => combineWith(a, b, join) ?? widen([a, b]));

export function joinAll(types: readonly Type[]): Type {
  return types.length === 0 ? ANY : types.reduce((all, type) => join(all, type));
}

const elementTypes = new WeakMap<Type, Type>();

/** The type of any one element of a collection, or value of an object. It is Pending if the collection is. */
export function elementOf(type: Type): Type {
  if (type.kind === "pending") return computedFrom(elementOf(type.of), [type]);
  if ("element" in type) return type.element;
  if (type.kind !== "tuple" && type.kind !== "object") return ANY;
  let element = elementTypes.get(type);
  if (!element) elementTypes.set(type, (element = joinAll(innerTypes(type))));
  return element;
}

/** The elements of several collections together. An empty one says nothing about their type. */
export function elementOfAll(types: readonly Type[]): Type {
  return joinAll(types.filter((type) => !isEmpty(type) && type !== NULL).map(elementOf));
}

/** Whether `==` between the two could ever be true, null aside. */
export const mayBeEqual: (a: Type, b: Type) => boolean = memoizePair((left, right) => {
  const [a, b] = [awaited(left), awaited(right)];
  if (a === b || [a, b].some(({ kind }) => kind === "any" || kind === "null" || kind === "union")) return true;
  if (isSequence(a) && isSequence(b)) return mayBeEqual(elementOf(a), elementOf(b));
  if (a.kind === "object" && b.kind === "object")
    return a.fields.every((field) => mayBeEqual(field.type, fieldOf(b, field.name)?.type ?? ANY));
  if (isRecordType(a) && isRecordType(b)) return mayBeEqual(elementOf(a), elementOf(b));
  return a.kind === b.kind || (isNumeric(a) && isNumeric(b));
});
