import type { Value } from "./value.ts";

/**
 * What `convert` makes a value fit. "text" also takes a number or a bool and makes it a string; "string" does not.
 * `values` is a closed set of strings. A function stands for the shape that it returns, so that shapes can recur.
 */
export type Shape =
  | "string"
  | "text"
  | "number"
  | "int"
  | "bool"
  | "any"
  | { readonly list: Shape }
  | { readonly set: Shape }
  | { readonly map: Shape }
  | { readonly tuple: readonly Shape[] }
  | { readonly oneOf: readonly Shape[] }
  | { readonly values: readonly string[] }
  | ObjectShape
  | (() => Shape);

export interface ObjectShape {
  readonly object: Readonly<Record<string, FieldShape>>;
  /** As a provider wants it: null fields are left out, and so are the null values of any "text" map below. */
  readonly sparse?: true;
}

export interface FieldShape {
  readonly shape: Shape;
  /** When absent or null, it becomes `default`, or else null. */
  readonly optional?: true;
  readonly default?: Value;
  /** Another name that it may be given under. */
  readonly alias?: string;
  /** Its name in the result, if that is not its key. */
  readonly as?: string;
}

/** A shape as a message names it. */
export function describeShape(shape: Shape): string {
  if (typeof shape === "function") return describeShape(shape());
  if (shape === "text") return "a string, a number or a bool";
  if (shape === "int") return "a whole number";
  if (typeof shape === "string") return shape === "any" ? "any value" : `a ${shape}`;
  if ("list" in shape || "set" in shape) return "a list";
  if ("map" in shape) return "a map";
  if ("tuple" in shape) return `a list of length ${shape.tuple.length}`;
  if ("oneOf" in shape) return [...new Set(shape.oneOf.map(describeShape))].join(" or ");
  if ("values" in shape) return `one of ${shape.values.map((value) => JSON.stringify(value)).join(", ")}`;
  return "an object";
}
