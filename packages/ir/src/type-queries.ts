import type { Type, TypeOf } from "./model.ts";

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
      return [];
  }
}

/** Makes a search for the first part of a type that passes a test. Types share parts, so answers are remembered. */
export function typeSearch<Found extends Type>(test: (type: Type) => type is Found): (type: Type) => Found | undefined {
  const answers = new WeakMap<Type, Found | null>();
  return function search(type): Found | undefined {
    if (test(type)) return type;
    if (!("element" in type || "elements" in type || "fields" in type || "options" in type || "of" in type)) return;
    let answer = answers.get(type);
    if (answer === undefined) {
      answer = null;
      for (const inner of innerTypes(type)) if ((answer = search(inner) ?? null)) break;
      answers.set(type, answer);
    }
    return answer ?? undefined;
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
