import type { Program } from "./model.ts";

/** The version of the IR's JSON. Fields may be added within a version; none is removed or changes its meaning. */
export const IR_SCHEMA_VERSION = "1";

/** The JSON that an engine gets. */
export function serializeProgram(program: Program): string {
  return JSON.stringify(program);
}
