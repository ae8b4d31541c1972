// Tells an update in place from a replacement, by what is known of each attribute.
import { isList, isMap, type Instance, type PartialValue, type SchemaType } from "@ubx/ir";
import { replacementOf, type Replacement } from "@ubx/rules";
import { startsWith, type Edit, type Path } from "./compare.ts";

/** `trigger` is a replacement that `replace_on_changes` asks for. */
export type Effect = Replacement | "trigger";

/** The first that any part of an edit has is the edit's. */
const BY_WEIGHT: readonly Effect[] = ["replace", "trigger", "unknown", "update-in-place"];

export const replaces = (effect: Effect): boolean => effect === "replace" || effect === "trigger";

/** Where a whole block comes or goes, each of its fields changes. */
function pathsIn(value: PartialValue, path: Path): Path[] {
  if (value === null) return [];
  const parts = isList(value) ? [...value.entries()] : isMap(value) ? Object.entries(value) : [];
  return parts.length > 0 ? parts.flatMap(([step, part]) => pathsIn(part, [...path, step])) : [path];
}

export function effectOf(type: SchemaType | undefined, { resource }: Instance, { path, old, next }: Edit): Effect {
  const effects = [...pathsIn(old, path), ...pathsIn(next, path)].flatMap((leaf): Effect[] => [
    type ? replacementOf(type, leaf) : "unknown",
    ...(resource.lifecycle.replace_on_changes.some((steps) => startsWith(steps, leaf)) ? ["trigger" as const] : []),
  ]);
  return BY_WEIGHT.find((effect) => effects.includes(effect)) ?? "update-in-place";
}
