// What may be printed of an edit. A part that is secret in either version is hidden in both.
import { containsUnknown, isList, isMap, Unknown, type PartialValue, type Value } from "@ubx/ir";
import { formatPath, type Edit, type Path } from "../changes/compare.ts";
import type { Slot } from "../changes/slot.ts";
import { meaningOf, NO_SKETCH, sketchOf } from "../changes/symbols.ts";
import type { Shown, ShownEdit } from "./stack-diff.ts";

function partsOf(value: PartialValue): Map<string | number, PartialValue> {
  return new Map<string | number, PartialValue>(
    isList(value) ? value.entries() : isMap(value) ? Object.entries(value) : [],
  );
}

const isCollection = (value: PartialValue): boolean => isList(value) || isMap(value);

function hasSecret(value: PartialValue, slot: Slot): boolean {
  if (value === null) return false;
  if (slot.isSecret) return true;
  if (!isCollection(value)) return slot.holdsSecret || meaningOf(value).traits.has("secret");
  return [...partsOf(value)].some(([step, part]) => hasSecret(part, slot.part(step)));
}

const isKnown = (value: PartialValue): value is Value => !containsUnknown(value);

function shown(value: PartialValue): Shown | undefined {
  if (value === null) return undefined;
  if (isKnown(value)) return { kind: "known", value };
  const sketch = value instanceof Unknown ? sketchOf(value) : NO_SKETCH;
  return { kind: "unknown", ...(sketch !== NO_SKETCH && { sketch }) };
}

export function shownWhole(old: PartialValue, next: PartialValue, slot: Slot): Pick<ShownEdit, "old" | "new"> {
  const isSecret = hasSecret(old, slot) || hasSecret(next, slot);
  const show = (value: PartialValue): Shown | undefined =>
    isSecret && value !== null ? { kind: "secret" } : shown(value);
  return { old: show(old), new: show(next) };
}

/** As in a plan, a collection that holds an unknown or a secret is shown part by part. */
export function shownValues(path: Path, old: PartialValue, next: PartialValue, slot: Slot): ShownEdit[] {
  const sides = [old, next].filter((side) => side !== null);
  const isSecret = sides.some((side) => hasSecret(side, slot));
  if (!slot.isSecret && sides.every(isCollection) && (isSecret || !sides.every(isKnown))) {
    const [before, after] = [partsOf(old), partsOf(next)];
    // An element that both lists have is no change, whatever its index.
    const keys = (parts: typeof before): Set<string> => new Set([...parts.values()].map((part) => meaningOf(part).key));
    const [had, has] = sides.every(isList) ? [keys(before), keys(after)] : [new Set(), new Set()];
    const unless = (others: ReadonlySet<unknown>, part: PartialValue = null): PartialValue =>
      others.has(meaningOf(part).key) ? null : part;
    return [...new Set([...after.keys(), ...before.keys()])].flatMap((step) => {
      const [one, other] = [unless(has, before.get(step)), unless(had, after.get(step))];
      return meaningOf(one).key === meaningOf(other).key
        ? []
        : shownValues([...path, step], one, other, slot.part(step));
    });
  }
  return [{ path: formatPath(path), ...shownWhole(old, next, slot) }];
}

/** The way to an edit, as far as the first secret on it, whose keys are secret too. */
export function publicPart(path: Path, whole: Slot): { path: Path; slot: Slot } {
  let [slot, length] = [whole, 0];
  for (const step of path) {
    if (slot.isSecret) break;
    [slot, length] = [slot.part(step), length + 1];
  }
  return { path: path.slice(0, length), slot };
}

export function shownEdit({ path: full, old, next }: Edit, whole: Slot): ShownEdit[] {
  const { path, slot } = publicPart(full, whole);
  const secret: Shown = { kind: "secret" };
  return path.length < full.length
    ? [{ path: formatPath(path), old: secret, new: secret }]
    : shownValues(path, old, next, slot);
}
