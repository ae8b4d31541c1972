import type { Type } from "../model.ts";
import type { Instance } from "./results.ts";

/** What an unknown value is, as far as the source shows it. */
export type Origin =
  /** An attribute of a unit or a lookup, or the part of it at the rest of `path`. */
  | { readonly kind: "attribute"; readonly instance: Instance; readonly path: readonly (string | number)[] }
  | { readonly kind: "template"; readonly parts: readonly (string | Unknown)[] }
  | { readonly kind: "call"; readonly function: string; readonly arguments: readonly PartialValue[] };

/** Stands for a value that is Pending, or that depends on an input which was not given. */
export class Unknown {
  readonly type: Type;
  /** Whether it counts as set, so that comparing it with null is decided. Only policies ask for that. */
  readonly set: boolean;
  readonly origin: Origin | undefined;

  constructor(type: Type, set = false, origin?: Origin) {
    this.type = type;
    this.set = set;
    this.origin = origin;
  }
}

/** A value with unknowns where it is not known yet. */
export type PartialValue =
  null | boolean | number | string | Unknown | readonly PartialValue[] | { readonly [key: string]: PartialValue };

export function isList(value: PartialValue): value is readonly PartialValue[] {
  return Array.isArray(value);
}

export function isMap(value: PartialValue): value is { readonly [key: string]: PartialValue } {
  return typeof value === "object" && value !== null && !isList(value) && !(value instanceof Unknown);
}

const answers = new WeakMap<object, boolean>();

export function containsUnknown(value: PartialValue): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (value instanceof Unknown) return true;
  let answer = answers.get(value);
  if (answer === undefined)
    answers.set(value, (answer = (isList(value) ? value : Object.values(value)).some(containsUnknown)));
  return answer;
}
