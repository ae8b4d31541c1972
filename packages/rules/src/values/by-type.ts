import type { Unit } from "../frame/unit.ts";

/** The entry for a unit's type, in a table whose keys are names as a rule's `types` has them. */
export function forType<Entry>(table: Readonly<Record<string, Entry>>, { names }: Unit): Entry | undefined {
  return table[names.find((name) => Object.hasOwn(table, name)) ?? ""];
}
