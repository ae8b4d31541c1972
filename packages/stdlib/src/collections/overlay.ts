import { asMap } from "../arguments.ts";
import { define } from "../definition.ts";
import type { Dynamic } from "../value.ts";

/** Lays an `extend` block's keys over a map, one level deep. A null in `over` removes its key. */
export function overlay(base: unknown, over: unknown): Dynamic {
  const below = asMap(base ?? {}, "overlay: the extended value");
  const above = asMap(over, "overlay: the override");
  const kept = Object.entries({ ...below, ...above }).filter(
    ([key, value]) => value != null || !Object.hasOwn(above, key),
  );
  return Object.fromEntries(kept.map(([key, value]) => [key, value ?? null]));
}

/** A resource's own tags over the default ones. A null removes its tag. */
export function withtags(defaults: unknown, own: unknown): Dynamic {
  const tags = { ...asMap(defaults ?? {}, "withtags: the default tags"), ...asMap(own ?? {}, "withtags: the tags") };
  return Object.fromEntries(Object.entries(tags).filter(([, value]) => value != null));
}

export const overlayFunctions = {
  overlay: define(overlay, { base: "map(any)", over: "map(any)" }, "map(any)", {
    summary: "The keys of an `extend` block over a map.",
    needs: ["top"],
  }),
  withtags: define(withtags, { defaults: "map(any)", own: "map(any)" }, "map(any)", {
    summary: "A resource's tags over the default ones.",
    needs: ["top"],
  }),
};
