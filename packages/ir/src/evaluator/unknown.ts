import type { Type } from "../model.ts";
import type { Instance } from "./results.ts";

/** What an unknown value is, as far as the source shows it. */
export type Origin =
  /** An attribute of a unit or a lookup, or the part of it at the rest of `path`. */
  | { readonly kind: "attribute"; readonly instance: Instance; readonly path: readonly (string | number)[] }
  | { readonly kind: "template"; readonly parts: readonly (string | Unknown)[] }
  | { readonly kind: "call"; readonly function: string; readonly arguments: readonly PartialValue[] };

/** What holds of an unknown value, whatever it turns out to be. Only "options" can allow null. */
export type Facts =
  | { readonly kind: "options"; readonly options: readonly PartialValue[] }
  /** Text that starts with the first piece, ends with the last, and has the others in order between them. */
  | { readonly kind: "text"; readonly pieces: readonly string[] }
  | { readonly kind: "range"; readonly least: number; readonly most: number }
  /** A list, in any order, of the `sure` elements and some of the `maybe` ones. If `open`, it may have others too. */
  | {
      readonly kind: "elements";
      readonly sure: readonly PartialValue[];
      readonly maybe: readonly PartialValue[];
      readonly open: boolean;
    }
  /** A map with these entries, and perhaps others. */
  | { readonly kind: "entries"; readonly entries: Readonly<Record<string, PartialValue>> };

/** Stands for a value that is Pending, or that depends on an input which was not given. */
export class Unknown {
  readonly type: Type;
  /** Whether it counts as set, so that comparing it with null is decided. Only policies ask for that. */
  readonly set: boolean;
  readonly origin: Origin | undefined;
  readonly facts: Facts | undefined;

  constructor(type: Type, set = false, origin?: Origin, facts?: Facts) {
    this.type = type;
    this.set = set;
    this.origin = origin;
    this.facts = facts;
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
