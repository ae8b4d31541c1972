// Making and reading what is known about an unknown value.
import { equals, EvaluationError, jsonencode } from "@ubx/stdlib";
import { containsUnknown, isList, isMap, Unknown, type Facts, type PartialValue } from "../unknown.ts";
import { stepsToCopy } from "../work.ts";

type FactsOf<Kind extends Facts["kind"]> = Extract<Facts, { readonly kind: Kind }>;
export type Elements = Omit<FactsOf<"elements">, "kind">;
export type Entries = FactsOf<"entries">["entries"];

/** Facts past these sizes are forgotten, so that a chain of locals cannot multiply them. */
const MOST_WEIGHT = 50_000;
export const MOST_OPTIONS = 16;

/** Its caller gives it the type of the expression that it stands for. */
export const NOTHING_KNOWN: Unknown = new Unknown({ kind: "any" });

const weights = new WeakMap<object, number>();
const total = (values: readonly PartialValue[]): number =>
  values.reduce((sum: number, part) => sum + weightOf(part), 0);

/** The work of looking through a value and its facts. Facts count double, which also bounds how deeply they nest. */
export function weightOf(value: PartialValue): number {
  if (value instanceof Unknown) return 1 + 2 * ((value.facts && weights.get(value.facts)) ?? 0);
  if (!containsUnknown(value) || !(isList(value) || isMap(value))) return 1 + stepsToCopy(value);
  const weight = weights.get(value) ?? 1 + total(Object.values(value));
  weights.set(value, weight);
  return weight;
}

function having(facts: Facts, parts: readonly PartialValue[]): Unknown {
  const weight = total(parts);
  if (weight > MOST_WEIGHT) return NOTHING_KNOWN;
  weights.set(facts, weight);
  return new Unknown(NOTHING_KNOWN.type, false, undefined, facts);
}

export const factsOf = (value: PartialValue): Facts | undefined => (value instanceof Unknown ? value.facts : undefined);

export function optionsOf(value: PartialValue): readonly PartialValue[] {
  const facts = factsOf(value);
  return facts?.kind === "options" ? facts.options : [value];
}

/** One of these values. */
export function either(values: readonly PartialValue[]): PartialValue {
  const options: PartialValue[] = [];
  for (const value of values.flatMap(optionsOf)) {
    if (containsUnknown(value) || !options.some((other) => equals(other, value))) options.push(value);
    if (options.length > MOST_OPTIONS) return NOTHING_KNOWN;
  }
  const [only = NOTHING_KNOWN] = options;
  return options.length > 1 ? having({ kind: "options", options }, options) : only;
}

/** Text that is made of these texts, of which some may be unknown. */
export function joined(parts: readonly PartialValue[]): PartialValue {
  const pieces = [""];
  let weight = 0;
  for (const part of parts) {
    if ((weight += weightOf(part)) > MOST_WEIGHT) return NOTHING_KNOWN;
    const [first = "", ...others] = piecesOf(part);
    pieces.push(`${pieces.pop()}${first}`);
    for (const other of others) pieces.push(other);
  }
  return withPieces(pieces);
}

export function withPieces(pieces: readonly string[]): PartialValue {
  const kept = pieces.filter((piece, at) => piece !== "" || at === 0 || at === pieces.length - 1);
  return kept.length > 1 ? having({ kind: "text", pieces: kept }, kept) : (kept[0] ?? "");
}

/** The known pieces of a text. Any text may stand between two of them. */
export function piecesOf(value: PartialValue): readonly string[] {
  const facts = factsOf(value);
  return typeof value === "string" ? [value] : facts?.kind === "text" ? facts.pieces : ["", ""];
}

export function between(least: number, most: number): PartialValue {
  return least === most && Number.isFinite(least) ? least + 0 : having({ kind: "range", least, most }, []);
}

export function rangeOf(value: PartialValue): readonly [least: number, most: number] {
  const facts = factsOf(value);
  if (facts?.kind === "range") return [facts.least, facts.most];
  if (facts?.kind !== "options") return typeof value === "number" ? [value, value] : [-Infinity, Infinity];
  const ends = facts.options.flatMap(rangeOf);
  return [Math.min(...ends), Math.max(...ends)];
}

export function withElements({ sure, maybe, open }: Elements): PartialValue {
  const all = [...sure, ...maybe];
  return all.length === 0 && !open ? [] : having({ kind: "elements", sure, maybe, open }, all);
}

export function elementsOf(value: PartialValue): Elements {
  if (isList(value)) return { sure: value, maybe: [], open: false };
  const facts = factsOf(value);
  if (facts?.kind === "elements") return facts;
  if (facts?.kind !== "options") return { sure: [], maybe: [], open: true };
  const { sure, maybe, open } = together(facts.options.map(elementsOf));
  return { sure: [], maybe: [...sure, ...maybe], open };
}

export function together(lists: readonly Elements[]): Elements {
  return {
    sure: lists.flatMap(({ sure }) => sure),
    maybe: lists.flatMap(({ maybe }) => maybe),
    open: lists.some(({ open }) => open),
  };
}

/** The elements that pass a test, which gives undefined where it cannot tell. */
export function filtered({ sure, maybe, open }: Elements, test: (item: PartialValue) => boolean | undefined): Elements {
  const verdicts = sure.map(test);
  return {
    sure: sure.filter((_, at) => verdicts[at]),
    maybe: [...sure.filter((_, at) => verdicts[at] === undefined), ...maybe.filter((item) => test(item) !== false)],
    open,
  };
}

/** Equal elements may have become one, so only those that are known to differ count toward the least length. */
export function lengthOf({ sure, maybe, open }: Elements): PartialValue {
  const different = new Set(sure.filter((item) => !containsUnknown(item)).map(jsonencode)).size;
  return between(Math.max(different, Math.min(sure.length, 1)), open ? Infinity : sure.length + maybe.length);
}

export const withEntries = (entries: Entries): PartialValue => having({ kind: "entries", entries }, [entries]);

/** The keys that a map is sure to have, with their values. */
export function entriesOf(value: PartialValue): Entries {
  const facts = factsOf(value);
  return isMap(value) ? value : facts?.kind === "entries" ? facts.entries : {};
}

/** The same unknown after a conversion, which may change the values in its facts as it would change the value. */
export function converted(unknown: Unknown, convert: (whole: PartialValue) => PartialValue): Unknown {
  const { type, set, origin, facts } = unknown;
  if (!facts || facts.kind === "text") return unknown;
  const element = (item: PartialValue): PartialValue => [...elementsOf(convert([item])).sure, NOTHING_KNOWN][0] ?? null;
  const entry = ([key, item]: [string, PartialValue]): [string, PartialValue][] =>
    Object.entries(entriesOf(convert({ [key]: item }))).filter(([name]) => name === key);
  let result: PartialValue = NOTHING_KNOWN;
  try {
    if (facts.kind === "options") result = either(facts.options.map(convert));
    if (facts.kind === "entries")
      result = withEntries(Object.fromEntries(Object.entries(facts.entries).flatMap(entry)));
    if (facts.kind === "elements")
      result = withElements({ sure: facts.sure.map(element), maybe: facts.maybe.map(element), open: facts.open });
  } catch (error) {
    // A part may not fit by itself, or may never be chosen.
    if (!(error instanceof EvaluationError)) throw error;
  }
  return new Unknown(type, set, origin, factsOf(result));
}
