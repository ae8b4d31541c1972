// Two lists are compared by element, so that one inserted element does not show as a change of all that follow it.
import { diffArrays } from "diff";

/** An index in the old list and one in the new. An element that was added or removed has only one. */
export type ElementPair = readonly [old: number | undefined, next: number | undefined];

/** Past this many insertions and removals, elements are paired by their position. */
const MOST_EDITS = 1000;

/** Providers fill in what was not set with one of these, and not always with the same. */
const UNSET = new Set(["null", "false", '""', "[]", "{}"]);

function keyOf(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(keyOf).join()}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value ?? null);
  const fields = Object.entries(value).map(([name, part]) => [name, keyOf(part)] as const);
  const written = fields.filter(([, key]) => !UNSET.has(key)).map(([name, key]) => `${name}:${key}`);
  return `{${written.sort().join()}}`;
}

interface Element {
  readonly index: number;
  readonly key: string;
}

function likeness(one: Element, other: Element | undefined): number {
  const parts = new Set(one.key.split(/[,{}[\]]/));
  return other?.key.split(/[,{}[\]]/).filter((part) => parts.has(part)).length ?? 0;
}

/** Takes the shorter run for an edit of that stretch of the longer one which is most like it. */
function pairRuns(removed: readonly Element[], added: readonly Element[]): ElementPair[] {
  if (removed.length > added.length) return pairRuns(added, removed).map(([next, old]) => [old, next]);
  const scores = Array.from({ length: added.length - removed.length + 1 }, (_, offset) =>
    removed.reduce((sum, element, at) => sum + likeness(element, added[at + offset]), 0),
  );
  const best = scores.reduce((found, score, offset) => (score > (scores[found] ?? 0) ? offset : found), 0);
  return added.map(({ index }, at) => [removed[at - best]?.index, index]);
}

/** Each element of both lists is in exactly one pair. One that changes its place is removed, and added again. */
export function pairElements(old: readonly unknown[], next: readonly unknown[]): ElementPair[] {
  const elementsOf = (list: readonly unknown[]): Element[] => list.map((item, index) => ({ index, key: keyOf(item) }));
  const [before, after] = [elementsOf(old), elementsOf(next)];
  const edits = diffArrays(before, after, { comparator: (a, b) => a.key === b.key, maxEditLength: MOST_EDITS });
  if (!edits)
    return (before.length > after.length ? before : after).map((_, at) => [before[at]?.index, after[at]?.index]);

  const keysIn = (side: "added" | "removed"): Set<string> =>
    new Set(edits.flatMap((edit) => (edit[side] ? edit.value.map(({ key }) => key) : [])));
  const [arriving, leaving] = [keysIn("added"), keysIn("removed")];
  const pairs: ElementPair[][] = [];
  let [removed, added]: [Element[], Element[]] = [[], []];
  let oldIndex = 0;
  for (const edit of edits) {
    if (!edit.added && !edit.removed) {
      pairs.push(
        pairRuns(removed, added),
        edit.value.map(({ index }) => [oldIndex++, index]),
      );
      [removed, added] = [[], []];
      continue;
    }
    for (const element of edit.value) {
      const hasMoved = arriving.has(element.key) && leaving.has(element.key);
      if (hasMoved) pairs.push([edit.added ? [undefined, element.index] : [element.index, undefined]]);
      else (edit.added ? added : removed).push(element);
    }
    if (edit.removed) oldIndex += edit.count;
  }
  return [...pairs.flat(), ...pairRuns(removed, added)];
}
