import { isList, isMap, Unknown, type AttributePath, type PartialValue } from "@ubx/ir";
import { fieldOf } from "../values/parts.ts";
import type { Slot } from "./slot.ts";
import { meaningOf, traitsOf, type Trait } from "./symbols.ts";

export type Path = readonly (string | number)[];

/** Why two values may be equal although they are written differently, or differ although they are written alike. */
export type Doubt = Extract<Trait, "opaque" | "unset" | "volatile" | "unsure" | "external"> | "reference" | "order";

/** A part in which two versions of a value differ, or may. Its path may lead into a secret. */
export interface Edit {
  readonly path: Path;
  readonly old: PartialValue;
  readonly next: PartialValue;
  /** Whether both versions compute it in the same way. Then it is here for its doubt alone. */
  readonly isAlike: boolean;
  readonly doubt: Doubt | undefined;
}

export const startsWith = (steps: AttributePath, path: Path): boolean =>
  steps.every((step, index) => step === null || step === path[index]);

function editOf(old: PartialValue, next: PartialValue, path: Path): Edit[] {
  const [before, after] = [meaningOf(old), meaningOf(next)];
  const traits = traitsOf([before, after]);
  const isAlike = before.key === after.key;
  const among = (...doubts: (Doubt & Trait)[]): Doubt | undefined => doubts.find((doubt) => traits.has(doubt));
  if (isAlike) {
    const doubt = among("opaque", "unsure", "volatile");
    return doubt ? [{ path, old, next, isAlike, doubt }] : [];
  }
  const isSure = traits.has("new") || old === null || next === null;
  const isMixed = old instanceof Unknown !== next instanceof Unknown;
  const hasUnknown = old instanceof Unknown || next instanceof Unknown;
  const doubt = hasUnknown
    ? (among("opaque", "unset") ?? (isSure ? undefined : (among("external") ?? (isMixed ? "reference" : undefined))))
    : undefined;
  return [{ path, old, next, isAlike, doubt }];
}

/** The elements of `next` in the order of their equals in `old`, with those that have none in the places left over. */
function aligned(old: readonly PartialValue[], next: readonly PartialValue[]): readonly PartialValue[] {
  const waiting = new Map<string, number[]>();
  for (const [at, item] of next.entries()) {
    const { key } = meaningOf(item);
    if (!waiting.get(key)?.push(at)) waiting.set(key, [at]);
  }
  const matches = old.map((item) => waiting.get(meaningOf(item).key)?.shift());
  const left = [...waiting.values()].flat().sort((a, b) => b - a);
  return matches.map((at) => next[at ?? left.pop() ?? -1] ?? null);
}

/** The smallest parts in which two values differ. A null and a missing key are the same. */
export function editsBetween(
  old: PartialValue,
  next: PartialValue,
  slot: Slot,
  ignored: readonly AttributePath[] = [],
  path: Path = [],
): Edit[] {
  if (ignored.some((steps) => steps.length === path.length && startsWith(steps, path))) return [];
  if (old === next && typeof old !== "object") return [];
  const into = (step: string | number, before: PartialValue, after: PartialValue): Edit[] =>
    before === after && typeof before !== "object"
      ? []
      : editsBetween(before, after, slot.part(step), ignored, [...path, step]);

  if (isList(old) && isList(next) && old.length === next.length) {
    const sorted = aligned(old, next);
    const isShuffled = meaningOf(sorted).key === meaningOf(old).key;
    // A type may say by its index that an element is secret, so such an element must be shown at its own.
    const items = slot.isUnordered && (isShuffled || !slot.holdsSecret) ? sorted : next;
    const edits = old.flatMap((item, at) => into(at, item, items[at] ?? null));
    return isShuffled ? edits.map((edit) => (edit.isAlike ? edit : { ...edit, doubt: edit.doubt ?? "order" })) : edits;
  }
  // A map that comes or goes is compared key by key too, if some of its keys are ignored.
  const hasIgnored = ignored.some(
    (steps) => steps.length > path.length && startsWith(steps.slice(0, path.length), path),
  );
  const [before, after] = [old, next].map((value) => (value === null && hasIgnored ? {} : value));
  if (!before || !after || !isMap(before) || !isMap(after)) return editOf(old, next, path);
  const keys = new Set([...Object.keys(after), ...Object.keys(before)]);
  return [...keys].flatMap((key) => into(key, fieldOf(before, key), fieldOf(after, key)));
}

/** Whether too little is known of the values for a test to call them equal or different. */
export const isUndecided = ({ doubt }: Edit): boolean =>
  doubt === "opaque" || doubt === "unset" || doubt === "volatile";

/** As a plan writes it: `tags["cost-centre"]`, `ingress[0].from_port`. */
export function formatPath(path: Path): string {
  const steps = path.map((step) =>
    typeof step === "string" && /^[A-Za-z_]\w*$/.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`,
  );
  return steps.join("").replace(/^\./, "");
}
