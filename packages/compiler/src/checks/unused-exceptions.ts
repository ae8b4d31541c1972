import { mistakeKey, type Diagnostic } from "@ubx/diagnostics";
import type { Found } from "./unused-ignores.ts";

/** Whether the checker found an `except` unused that another environment may need. A policy under `envs/` has only one. */
export function isExceptionUsedElsewhere(found: Diagnostic, others: () => readonly Found[]): boolean {
  if (found.code !== "unused-exception" || found.span?.file.startsWith("envs/")) return false;
  return others().some(({ diagnostics }) => !diagnostics.some((other) => mistakeKey(other) === mistakeKey(found)));
}
