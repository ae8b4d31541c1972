// A Pending value has no value to compare, so two versions compare how it is computed.
import { createHash } from "node:crypto";
import { instanceOf, isList, isMap, Unknown, type Instance, type PartialValue, type Type } from "@ubx/ir";
import { compareText } from "@ubx/stdlib";

/** Whatever is computed from a value has its traits too. */
export type Trait =
  /** An apply gives it a value that it did not have before, as it does the id of a replaced unit. */
  | "new"
  | "secret"
  /** It comes from a lookup, a secret store or another stack, so another expression may well give the same value. */
  | "external"
  /** It comes from an input that has no value. */
  | "unset"
  /** It differs at every apply, as `timestamp()` does. */
  | "volatile"
  /** It is an attribute that the provider computes, of a unit that is updated. */
  | "unsure"
  /** Its evaluation failed, so nothing is known of it. */
  | "opaque";

export interface Meaning {
  /** Two values with one key are equal. A text's key is the text, so the key of a template is those of its parts, joined. */
  readonly key: string;
  readonly traits: ReadonlySet<Trait>;
}

export interface Description extends Meaning {
  /** For a reader, as it would stand in a template: `arn:${unit.aws_s3_bucket.logs.id}`. It may hold a secret. */
  readonly sketch: string;
}

export class Symbolic extends Unknown {
  /** One field or element, where more is known of it than of the whole. */
  readonly part: ((step: string | number) => PartialValue) | undefined;
  readonly #describe: () => Description;
  #description: Description | undefined;

  constructor(type: Type, describe: () => Description, part?: Symbolic["part"]) {
    super(type);
    this.part = part;
    this.#describe = describe;
  }

  get description(): Description {
    return (this.#description ??= this.#describe());
  }
}

const NO_TRAITS: ReadonlySet<Trait> = new Set();
const MARK = "\0";

export const hashed = (...parts: readonly unknown[]): string =>
  MARK + createHash("sha256").update(JSON.stringify(parts)).digest("base64") + MARK;

export function traitsOf(parts: readonly Meaning[], ...own: readonly Trait[]): ReadonlySet<Trait> {
  const all = [...own, ...parts.flatMap(({ traits }) => [...traits])];
  return all.length === 0 ? NO_TRAITS : new Set(all);
}

/** The meaning of what is computed from these, in the way that `label` stands for. */
export function combined(label: unknown, parts: readonly Meaning[], ...own: readonly Trait[]): Meaning {
  return { key: hashed(label, ...parts.map(({ key }) => key)), traits: traitsOf(parts, ...own) };
}

const meanings = new WeakMap<object, Meaning>();

/** An instance can be a value too, as in a list of subnets. */
export function setMeaning(instance: Instance, meaning: Meaning): void {
  meanings.set(instance, meaning);
}

function meaningOfCollection(value: PartialValue): Meaning {
  if (isList(value)) return combined("list", value.map(meaningOf));
  const entries = Object.entries(isMap(value) ? value : {}).sort(([a], [b]) => compareText(a, b));
  return combined(
    entries.map(([name]) => name),
    entries.map(([, part]) => meaningOf(part)),
  );
}

export function meaningOf(value: PartialValue): Meaning {
  if (typeof value === "string") return { key: value.includes(MARK) ? hashed(value) : value, traits: NO_TRAITS };
  if (value === null || typeof value !== "object") return { key: `${MARK}${value}${MARK}`, traits: NO_TRAITS };
  if (value instanceof Symbolic) return value.description;
  if (value instanceof Unknown) {
    const instance = instanceOf(value);
    return (instance && meanings.get(instance)) ?? combined("unknown", [], "opaque");
  }
  const meaning = meanings.get(value) ?? meaningOfCollection(value);
  meanings.set(value, meaning);
  return meaning;
}

/** A sketch that is longer than this would help no reader, and locals that double each other would make it huge. */
const LONGEST_SKETCH = 20_000;
export const NO_SKETCH = "${...}";

export const bounded = (sketch: string): string => (sketch.length > LONGEST_SKETCH ? NO_SKETCH : sketch);

export const sketchOf = (value: Unknown): string => (value instanceof Symbolic ? value.description.sketch : NO_SKETCH);

/** It compares as the value does, and can never be shown. */
export function concealed(value: PartialValue): Symbolic {
  const meaning = meaningOf(value);
  return new Symbolic({ kind: "any" }, () => ({
    key: meaning.key,
    traits: traitsOf([meaning], "secret"),
    sketch: NO_SKETCH,
  }));
}

/** As `jsonencode` would give it, with a sketch in place of each part that is not known. */
export function jsonSketch(value: PartialValue): string {
  return bounded(JSON.stringify(value, (_, part: unknown) => (part instanceof Unknown ? sketchOf(part) : part)));
}
