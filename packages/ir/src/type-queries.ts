import type { Type, TypeOf } from "./model.ts";

const NONE: readonly Type[] = [];

/** The types directly inside a type. A `named` object holds nothing Pending, so it counts as a leaf. */
export function innerTypes(type: Type): readonly Type[] {
  switch (type.kind) {
    case "list":
    case "set":
    case "map":
      return [type.element];
    case "tuple":
      return type.elements;
    case "object":
      return type.fields.map((field) => field.type);
    case "union":
      return type.options;
    case "pending":
      return [type.of];
    default:
      return NONE;
  }
}

/** Looking at fewer parts than this again costs less than remembering the answer. */
const WORTH_REMEMBERING = 24;

/** Makes a search for the first part of a type that passes a test. Types share parts, so costly answers are remembered. */
export function typeSearch<Found extends Type>(test: (type: Type) => type is Found): (type: Type) => Found | undefined {
  const answers = new WeakMap<Type, Found | null>();
  let visits = 0;
  return function search(type): Found | undefined {
    const start = visits++;
    if (test(type)) return type;
    switch (type.kind) {
      case "list":
      case "set":
      case "map":
        return search(type.element);
      case "pending":
        return search(type.of);
      case "tuple":
      case "object":
      case "union":
        break;
      default:
        return undefined;
    }
    const known = answers.get(type);
    if (known !== undefined) return known ?? undefined;
    let answer: Found | undefined;
    for (const inner of innerTypes(type)) if ((answer = search(inner))) break;
    if (visits - start >= WORTH_REMEMBERING) answers.set(type, answer ?? null);
    return answer;
  };
}

type Search<Kind extends Type["kind"]> = (type: Type) => TypeOf<Kind> | undefined;

export const findPending: Search<"pending"> = typeSearch((type) => type.kind === "pending");
export const findSecret: Search<"pending"> = typeSearch(
  (type): type is TypeOf<"pending"> => type.kind === "pending" && type.secret,
);
export const findInstance: Search<"instance"> = typeSearch((type) => type.kind === "instance");
export const findNamed: Search<"named"> = typeSearch((type) => type.kind === "named");

/** The type below a `pending` at the top. */
export function awaited(type: Type): Exclude<Type, { kind: "pending" }> {
  return type.kind === "pending" ? awaited(type.of) : type;
}

export function mayBeNull(type: Type): boolean {
  const plain = awaited(type);
  return plain.kind === "null" || plain.kind === "any" || plain.nullable === true;
}
