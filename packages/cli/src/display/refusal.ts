import { EngineError } from "@ubx/plugin-sdk/engine";
import { paletteFor } from "../terminal/palette.ts";
import { changeLines } from "./plan-text.ts";

/** If an engine has refused changes, the error's message goes on to show them as a plan would. */
export function withRefusedChanges(error: unknown): unknown {
  if (!(error instanceof EngineError) || error.refused.length === 0) return error;
  const lines = changeLines(error.refused, paletteFor(false)).map((line) => `  ${line}`);
  return new EngineError([error.message, ...lines].join("\n"), error.help);
}
