// Release 0.1 described the same changes in another way. It compared lists by position, showed the names that Pulumi makes
// up, and hid other keys. So a plan that it saved is compared by its effect, and not by its digest.
import { isDeepStrictEqual } from "node:util";
import type { AttributeChange, Plan, ShownValue } from "@ubx/plugin-sdk/engine";
import { leavesOf, placeOf, type Leaf } from "../leaves.ts";

/** How many more times each value stands in each place afterwards. That is the same however elements are paired. */
function effectOf(attributes: readonly AttributeChange[], unknown: ReadonlySet<string>): Map<string, number> {
  const counts = new Map<string, number>();
  const count = (path: string, shown: ShownValue | undefined, by: number): void => {
    const leaves: Leaf[] = shown?.kind === "known" ? leavesOf(placeOf(path), shown.value) : [];
    for (const [place, value] of shown?.kind === "secret" ? [[placeOf(path), "secret"] as const] : leaves) {
      const key = `${place} ${value}`;
      if (!unknown.has(place) && !/(^|\/)__/.test(place)) counts.set(key, (counts.get(key) ?? 0) + by);
    }
  };
  for (const { path, old, new: next } of attributes) {
    count(path, old, -1);
    count(path, next, 1);
  }
  return new Map([...counts].filter(([, times]) => times !== 0));
}

function haveSameEffect(saved: readonly AttributeChange[] = [], now: readonly AttributeChange[] = []): boolean {
  const unknown = now.flatMap(({ path, new: next }) => (next?.kind === "unknown" ? placeOf(path) : []));
  // An output is shown whole, so it may be unknown now because a part of it is.
  const isKnown = ({ path }: AttributeChange): boolean => !unknown.includes(placeOf(path));
  const [before, after] = [saved, now].map((attributes) => effectOf(attributes.filter(isKnown), new Set(unknown)));
  return isDeepStrictEqual(before, after);
}

export function isSameAsFirstRelease(saved: Plan, now: Plan): boolean {
  const steps = ({ changes }: Plan): unknown[] =>
    changes.map(({ address, action, movedFrom }) => [address, action, movedFrom]);
  return (
    saved.summary === now.summary &&
    isDeepStrictEqual(steps(saved), steps(now)) &&
    saved.changes.every(({ attributes }, at) => haveSameEffect(attributes, now.changes[at]?.attributes)) &&
    haveSameEffect(saved.outputChanges, now.outputChanges)
  );
}
