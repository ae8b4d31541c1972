// The IR's definition at run time. It has an export of its own, so that compiling does not load it.
import type { Program } from "./model.ts";
import { rules } from "./rules.built.ts";
import { firstBreach } from "./rules.ts";

export type ParsedProgram =
  { readonly program: Program; readonly problem?: never } | { readonly program?: never; readonly problem: string };

/** Reads what `serializeProgram` wrote. Fields that this version does not know are kept. A problem quotes no value. */
export function parseProgram(json: string): ParsedProgram {
  try {
    const data: unknown = JSON.parse(json);
    const breach = firstBreach(rules, data);
    return breach ? { problem: `${breach.place || "the top level"} ${breach.demand}` } : { program: data as Program };
  } catch (error) {
    if (error instanceof SyntaxError) return { problem: "it is not JSON" };
    if (error instanceof RangeError) return { problem: "it is nested too deeply" };
    throw error;
  }
}
