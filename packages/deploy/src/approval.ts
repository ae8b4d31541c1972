import { isDeepStrictEqual } from "node:util";
import type { AttributeChange, Change, Plan, ShownValue } from "@ubx/plugin-sdk/engine";
import { isWithin } from "@ubx/plugin-sdk/rules";
import { leavesOf, placeOf, type Leaf } from "./leaves.ts";

const liesIn = (place: string, whole: string): boolean => place === whole || place.startsWith(`${whole}/`);
const rootOf = ({ path }: AttributeChange): string => placeOf(path).replace(/\/.*/s, "");

/** How many more times each value stands in each place afterwards. A secret counts as another on each side. */
function effectOf(attributes: readonly AttributeChange[], isOpen: (leaf: Leaf) => boolean): Map<string, number> {
  const counts = new Map<string, number>();
  const count = (path: string, side: ShownValue | undefined, by: number): void => {
    if (!side) return;
    const place = placeOf(path);
    const leaves: Leaf[] = side.kind === "known" ? leavesOf(place, side.value) : [[place, `${side.kind} ${by}`]];
    for (const key of leaves.filter((leaf) => !isOpen(leaf)).map((leaf) => leaf.join("\0")))
      counts.set(key, (counts.get(key) ?? 0) + by);
  };
  for (const { path, old, new: next } of attributes) {
    count(path, old, -1);
    count(path, next, 1);
  }
  return counts;
}

/**
 * For one attribute that was shown with an unknown part. Once that is known, an engine shows the attribute whole, or sorts a
 * set's elements anew. So the paths are not compared, but the effect on all that was known.
 */
function onlyFillsIn(shown: readonly AttributeChange[], real: readonly AttributeChange[]): boolean {
  const unknown = shown.flatMap(({ path, new: next }) => (next?.kind === "unknown" ? placeOf(path) : []));
  if (unknown.length === 0) return false;
  // A value that turns out to be secret may hide the collection around it.
  const hidden = real.flatMap(({ path, new: next }) =>
    next?.kind === "secret" && unknown.some((place) => liesIn(place, placeOf(path))) ? placeOf(path) : [],
  );
  const isOpen = ([place]: Leaf): boolean => [...unknown, ...hidden].some((whole) => liesIn(place, whole));
  const approved = effectOf(shown, isOpen);
  return [...effectOf(real, isOpen)].every(([key, times]) => {
    const most = approved.get(key) ?? 0;
    return times >= Math.min(0, most) && times <= Math.max(0, most);
  });
}

function attributesWereShown(shown: readonly AttributeChange[] = [], real: readonly AttributeChange[] = []): boolean {
  const isListed = ({ path, new: next }: AttributeChange): boolean =>
    shown.some((one) => one.path === path && isDeepStrictEqual(one.new, next));
  const differing = new Set(real.filter((attribute) => !isListed(attribute)).map(rootOf));
  return [...differing].every((root) => {
    const isOfRoot = (attribute: AttributeChange): boolean => rootOf(attribute) === root;
    return onlyFillsIn(shown.filter(isOfRoot), real.filter(isOfRoot));
  });
}

function changeWasShown(shown: Change | undefined, real: Change): boolean {
  return shown !== undefined && isWithin(shown, real) && attributesWereShown(shown.attributes, real.attributes);
}

/** The changes of `real` that `approved` did not show. */
export function beyondApproval(approved: Plan, real: Plan): Change[] {
  const shown = new Map(approved.changes.map((change) => [change.address, change]));
  return real.changes.filter((change) => !changeWasShown(shown.get(change.address), change));
}

/** Whether `real` does nothing that `approved` did not show, apart from filling in what was known only after apply. */
export function staysWithin(approved: Plan, real: Plan): boolean {
  return (
    approved.stateFingerprint === real.stateFingerprint &&
    approved.summary === real.summary &&
    beyondApproval(approved, real).length === 0 &&
    attributesWereShown(approved.outputChanges, real.outputChanges)
  );
}
