// What each function can tell of its result while its arguments have unknown parts. Any other waits for them.
import { compareText, functions, jsonencode, lower, text, upper, type FunctionName } from "@ubx/stdlib";
import { containsUnknown, isList, isMap, Unknown, type PartialValue } from "../unknown.ts";
import {
  all,
  areEqual,
  endsWith,
  includes,
  isFilled,
  isLess,
  isNull,
  not,
  startsWith,
  type Answer,
} from "./compare.ts";
import * as facts from "./facts.ts";
import { elementsOf, entriesOf, filtered, NOTHING_KNOWN, piecesOf, rangeOf, together, withElements } from "./facts.ts";

type Arguments = readonly PartialValue[];
type Rule = (args: Arguments) => PartialValue | undefined;

/** A function that lets null through can tell nothing of a value that may be null. */
const unlessNull =
  (rule: Rule): Rule =>
  (args) =>
    isNull(args[0] ?? null) === false ? rule(args) : undefined;

/** For a function that only moves a list's elements about. */
const moving =
  (name: string, otherwise?: Rule): Rule =>
  (args) =>
    args.some((arg) => arg instanceof Unknown) ? otherwise?.(args) : (functions.get(name)?.(args) as PartialValue);

const sameElements: Rule = (lists) => withElements(together(lists.map(elementsOf)));

const undoing =
  (encoder: string): Rule =>
  ([value]) =>
    value instanceof Unknown && value.origin?.kind === "call" && value.origin.function === encoder
      ? value.origin.arguments[0]
      : undefined;

const searching =
  (test: (pieces: readonly string[], part: string) => Answer): Rule =>
  ([value = null, part]) =>
    typeof part === "string" ? test(piecesOf(value), part) : undefined;

/** One of the values up to the first that is sure to pass. */
function firstThat(values: Arguments, test: (value: PartialValue) => Answer): PartialValue {
  const answers = values.map(test);
  const end = answers.includes(true) ? answers.indexOf(true) + 1 : values.length;
  return facts.either(values.filter((_, at) => at < end && answers[at] !== false));
}

/** Null elements count as false. */
const someFalse = (list: PartialValue): Answer =>
  not(all([false, null].map((value) => not(includes(elementsOf(list), value)))));

function length(value: PartialValue): PartialValue {
  if (isList(value)) return value.length;
  const known = facts.factsOf(value);
  if (known?.kind === "elements") return facts.lengthOf(known);
  // Graphemes may join across an unknown part, so known text only shows that there is one.
  const least = known?.kind === "text" ? Number(known.pieces.join("") !== "") : Object.keys(entriesOf(value)).length;
  return facts.between(least, Infinity);
}

function flattened(value: PartialValue): facts.Elements {
  const kind = facts.factsOf(value)?.kind;
  if (!isList(value) && (!(value instanceof Unknown) || kind === "text" || kind === "range" || kind === "entries"))
    return { sure: [value], maybe: [], open: false };
  if (kind === "options") return { sure: [], maybe: [], open: true };
  const { sure, maybe, open } = elementsOf(value);
  const [certain, possible] = [together(sure.map(flattened)), together(maybe.map(flattened))];
  return {
    sure: certain.sure,
    maybe: [...certain.maybe, ...possible.sure, ...possible.maybe],
    open: open || certain.open || possible.open,
  };
}

/** An unknown map may replace the value of any key before it. */
function merged(maps: Arguments): facts.Entries {
  const last = maps.findLastIndex((map) => map instanceof Unknown);
  const pairs = maps.flatMap((map, at) =>
    Object.entries(entriesOf(map)).map(([key, value]) => [key, at < last ? NOTHING_KNOWN : value] as const),
  );
  return Object.fromEntries(pairs);
}

const keeping = (entries: facts.Entries, test: (value: PartialValue) => boolean): PartialValue =>
  facts.withEntries(Object.fromEntries(Object.entries(entries).filter(([, value]) => test(value))));

const withoutNulls: Rule = (maps) => keeping(merged(maps), (value) => isNull(value) === false);

export function entryOf(map: PartialValue, key: PartialValue): PartialValue | undefined {
  const entries = entriesOf(map);
  return key instanceof Unknown || !Object.hasOwn(entries, text(key)) ? undefined : entries[text(key)];
}

function jsonParts(value: PartialValue): PartialValue[] {
  if (!containsUnknown(value)) return [jsonencode(value)];
  if (isList(value)) return ["[", ...value.flatMap((item, at) => [at > 0 ? "," : "", ...jsonParts(item)]), "]"];
  if (!isMap(value)) return [NOTHING_KNOWN];
  const keys = Object.keys(value).sort(compareText);
  const fields = keys.flatMap((key, at) => [
    `${at > 0 ? "," : ""}${jsonencode(key)}:`,
    ...jsonParts(value[key] ?? null),
  ]);
  return ["{", ...fields, "}"];
}

const asText = (value: PartialValue): PartialValue => (value instanceof Unknown ? value : text(value));

/** Only a plain `%s` leaves text as it is. */
function format([template, ...values]: Arguments): PartialValue | undefined {
  if (typeof template !== "string" || template.includes("[")) return undefined;
  let next = 0;
  const parts = template.split(/(%[^a-zA-Z%]*[a-zA-Z%])/).map((part, at) => {
    if (at % 2 === 0 || part === "%%") return part.replace("%%", "%");
    const value = values[next++] ?? null;
    return part === "%s" ? asText(value) : NOTHING_KNOWN;
  });
  return facts.joined(parts);
}

const extreme =
  (pick: (a: number, b: number) => number): Rule =>
  (numbers) =>
    facts.between(...numbers.map(rangeOf).reduce((a, b) => [pick(a[0], b[0]), pick(a[1], b[1])]));

/** Comparing every element with every other is only worth it for short lists. */
const selecting =
  (test: (found: Answer) => Answer): Rule =>
  ([first = null, ...others]) => {
    if (facts.weightOf(first) * facts.weightOf(others) > 1_000_000) return undefined;
    const lists = others.map(elementsOf);
    return withElements(filtered(elementsOf(first), (item) => all(lists.map((list) => test(includes(list, item))))));
  };

export const RULES: Readonly<Partial<Record<FunctionName<"computed">, Rule>>> = {
  contains: ([list = null, value = null]) => includes(elementsOf(list), value),
  index: ([list = null, value = null]) =>
    isList(list) ? firstThat([...list.keys()], (at) => areEqual(list[Number(at)] ?? null, value)) : undefined,
  alltrue: ([list = null]) => not(someFalse(list)),
  anytrue: ([list = null]) => includes(elementsOf(list), true),
  coalesce: (values) => firstThat(values, isFilled),
  coalescelist: (lists) => firstThat(lists, (list) => list !== null && isLess(0, length(list))),
  length: ([value = null]) => length(value),
  strlen: ([value = null]) => length(value),
  element: ([list = null]) => (isList(list) ? facts.either(list) : undefined),

  one: moving("one"),
  chunklist: moving("chunklist"),
  setproduct: moving("setproduct"),
  reverse: moving("reverse", sameElements),
  tolist: moving("tolist", unlessNull(sameElements)),
  toset: unlessNull(sameElements),
  splat: ([value = null]) => (facts.factsOf(value)?.kind === "elements" ? value : undefined),
  nonempty: ([list = null]) => (isLess(0, length(list)) ? list : undefined),
  concat: sameElements,
  distinct: sameElements,
  setunion: sameElements,
  sort: sameElements,
  compact: ([list = null]) => withElements(filtered(elementsOf(list), isFilled)),
  flatten: ([list = null]) => withElements(flattened(list)),
  setintersection: selecting((found) => found),
  setsubtract: selecting(not),

  merge: (maps) => facts.withEntries(merged(maps)),
  overlay: withoutNulls,
  withtags: withoutNulls,
  // Whether numbers and bools become text depends on the other values.
  tomap: unlessNull(([map = null]) =>
    keeping(entriesOf(map), (value) => typeof value === "string" || facts.factsOf(value)?.kind === "text"),
  ),
  lookup: ([map = null, key = null, ...fallback]) =>
    isMap(map) ? facts.either([...Object.values(map), ...fallback]) : entryOf(map, key),
  keys: ([map = null]) => withElements({ sure: Object.keys(entriesOf(map)), maybe: [], open: true }),
  values: ([map = null]) => withElements({ sure: Object.values(entriesOf(map)), maybe: [], open: true }),

  startswith: searching(startsWith),
  endswith: searching(endsWith),
  strcontains: searching(
    (pieces, part) => pieces.some((piece) => piece.includes(part)) || (pieces.length > 1 && undefined),
  ),
  lower: ([value = null]) => facts.withPieces(piecesOf(value).map(lower)),
  upper: ([value = null]) => facts.withPieces(piecesOf(value).map(upper)),
  tostring: unlessNull(facts.joined),
  format,
  join: ([separator = null, ...lists]) =>
    lists.every(isList)
      ? facts.joined(lists.flat().flatMap((item, at) => (at > 0 ? [separator, item] : [item])))
      : undefined,

  jsonencode: ([value = null]) => facts.joined(jsonParts(value)),
  jsondecode: undoing("jsonencode"),
  yamldecode: undoing("yamlencode"),
  base64decode: undoing("base64encode"),

  min: extreme(Math.min),
  max: extreme(Math.max),
  abs: () => facts.between(0, Infinity),
};
