// Questions about values with unknown parts. Each gives undefined where the answer depends on those parts.
import { equals } from "@ubx/stdlib";
import { containsUnknown, isList, isMap, Unknown, type PartialValue } from "../unknown.ts";
import { lengthOf, optionsOf, piecesOf, rangeOf, type Elements, type Entries } from "./facts.ts";

export type Answer = boolean | undefined;

export const not = (answer: Answer): Answer => (answer === undefined ? undefined : !answer);

export function all(answers: readonly Answer[]): Answer {
  return answers.includes(false) ? false : answers.includes(undefined) ? undefined : true;
}

const agreed = ([first, ...others]: readonly Answer[]): Answer =>
  others.every((other) => other === first) ? first : undefined;

export function isNull(value: PartialValue): Answer {
  if (!(value instanceof Unknown)) return value === null;
  if (value.set) return false;
  return value.facts?.kind === "options" ? agreed(value.facts.options.map(isNull)) : value.facts && false;
}

/** Whether it is neither null nor empty text. */
export const isFilled = (value: PartialValue): Answer => all([not(isNull(value)), not(areEqual(value, ""))]);

export function isLess(left: PartialValue, right: PartialValue): Answer {
  const [[least, most], [otherLeast, otherMost]] = [rangeOf(left), rangeOf(right)];
  return most < otherLeast ? true : least >= otherMost ? false : undefined;
}

export function startsWith([first = "", ...others]: readonly string[], prefix: string): Answer {
  return first.startsWith(prefix) || (others.length > 0 && prefix.startsWith(first) ? undefined : false);
}

export function endsWith(pieces: readonly string[], suffix: string): Answer {
  const last = pieces.at(-1) ?? "";
  return last.endsWith(suffix) || (pieces.length > 1 && suffix.endsWith(last) ? undefined : false);
}

function mayBeSameText(pieces: readonly string[], others: readonly string[]): boolean {
  const [first = "", last = ""] = [pieces[0], pieces.at(-1)];
  if (startsWith(others, first) === false || endsWith(others, last) === false) return false;
  const [text = ""] = others;
  if (others.length > 1) return true;
  let at = first.length;
  for (const piece of pieces.slice(1, -1)) {
    const found = text.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return at + last.length <= text.length;
}

export function includes({ sure, maybe, open }: Elements, value: PartialValue): Answer {
  const answers = sure.map((item) => areEqual(item, value));
  if (answers.includes(true)) return true;
  return open || answers.includes(undefined) || maybe.some((item) => areEqual(item, value) !== false)
    ? undefined
    : false;
}

export function areEqual(left: PartialValue, right: PartialValue): Answer {
  if (left === null || right === null) return isNull(left ?? right);
  if (!containsUnknown(left) && !containsUnknown(right)) return equals(left, right);
  if (left instanceof Unknown && left.facts?.kind === "options")
    return agreed(optionsOf(left).map((option) => areEqual(option, right)));
  if (right instanceof Unknown && right.facts?.kind === "options") return areEqual(right, left);
  if (left instanceof Unknown) return mayEqual(left, right) ? undefined : false;
  if (right instanceof Unknown) return areEqual(right, left);
  if (isList(left))
    return (
      isList(right) && left.length === right.length && all(left.map((item, at) => areEqual(item, right[at] ?? null)))
    );
  if (!isMap(left) || !isMap(right)) return false;
  return all([isWithin(left, right), hasKeysOf(right, left)]);
}

/** A resource's object leaves out a field that turns out to be null, so such a field may be missing on the other side. */
const mayBeLeftOut = (item: PartialValue): Answer => (isNull(item) === undefined ? undefined : false);

function hasKeysOf(part: Entries, whole: Entries): Answer {
  return all(Object.entries(part).map(([key, item]) => Object.hasOwn(whole, key) || mayBeLeftOut(item)));
}

function isWithin(part: Entries, whole: Entries): Answer {
  const same = Object.entries(part).map(
    ([key, item]) => !Object.hasOwn(whole, key) || areEqual(item, whole[key] ?? null),
  );
  return all([hasKeysOf(part, whole), ...same]);
}

function mayEqual(unknown: Unknown, other: PartialValue): boolean {
  const { facts } = unknown;
  const isOpen = other instanceof Unknown;
  switch (facts?.kind) {
    case "text":
      return (isOpen || typeof other === "string") && mayBeSameText(facts.pieces, piecesOf(other));
    case "range":
      return (isOpen || typeof other === "number") && !isLess(unknown, other) && !isLess(other, unknown);
    case "entries":
      return isOpen || (isMap(other) && isWithin(facts.entries, other) !== false);
    case "elements":
      if (!isList(other)) return isOpen;
      return (
        areEqual(lengthOf(facts), other.length) !== false &&
        facts.sure.every((item) => includes({ sure: other, maybe: [], open: false }, item) !== false)
      );
    default:
      return true;
  }
}
