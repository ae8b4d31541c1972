// Tells an update in place from a replacement, by what is known of each attribute.
import { isMap, type Instance, type PartialValue, type SchemaSource } from "@ubx/ir";
import { replacementOf, type Replacement } from "@ubx/rules";
import { startsWith, type Change, type Changes } from "./changes.ts";
import type { Difference } from "./differences.ts";
import { schemaOf } from "./subject.ts";

/** Where a whole block comes or goes, each of its fields changes. */
function pathsIn(value: PartialValue, path: Difference["path"]): Difference["path"][] {
  const parts = Array.isArray(value) ? [...value.entries()] : isMap(value) ? Object.entries(value) : [];
  return parts
    .flatMap(([step, part]) => (part === null ? [] : pathsIn(part, [...path, step])))
    .concat(parts.length > 0 ? [] : [path]);
}

function effectOf(
  schemas: SchemaSource,
  instance: Instance,
  { path, expected, actual }: Difference,
): readonly Replacement[] {
  const type = schemaOf(schemas, instance);
  const { replace_on_changes: triggers } = instance.resource.lifecycle;
  const paths = [expected, actual].flatMap((value) => (value === null ? [] : pathsIn(value, path)));
  return paths.map((leaf) =>
    triggers.some((steps) => startsWith(steps, leaf)) ? "replace" : type ? replacementOf(type, leaf) : "unknown",
  );
}

function refined(schemas: SchemaSource, change: Change): Change {
  if (change.action !== "update") return change;
  if (change.isTriggered) return { ...change, action: "replace" };
  const having = (effect: Replacement): Difference[] =>
    change.differences.filter((difference) => effectOf(schemas, change.instance, difference).includes(effect));
  const [forcing, unknown] = [having("replace"), having("unknown")];
  if (forcing.length > 0) return { ...change, action: "replace", differences: forcing };
  return unknown.length > 0 ? { ...change, differences: unknown } : { ...change, action: "update-in-place" };
}

/**
 * An action stays `update` where it is not known which of the two it is. What reads a replaced unit's id changes too, and
 * may be replaced in its turn.
 */
export function withReplacements(
  schemas: SchemaSource,
  changesWith: (renewed: ReadonlySet<string>) => Changes,
): Changes {
  for (let renewed = new Set<string>(); ;) {
    const { changes: plain, earlier } = changesWith(renewed);
    const changes = plain.map((change) => refined(schemas, change));
    const replaced = changes.flatMap(({ action, instance }) => (action === "replace" ? instance.address : []));
    if (replaced.every((address) => renewed.has(address))) return { changes, earlier };
    renewed = new Set([...renewed, ...replaced]);
  }
}
