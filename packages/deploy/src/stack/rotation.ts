import type { Evaluation } from "@ubx/ir";
import type { DiagnosticEvent } from "@ubx/plugin-sdk/engine";

/** Its provider notices that the time has come only when it is read, and a plan reads nothing unless it is told to. */
export function unrotated({ instances }: Evaluation): DiagnosticEvent[] {
  const message = "it rotates only in a run that refreshes: pass --refresh, or set `refresh: true` in ubx.yaml";
  return instances
    .filter(({ resource }) => resource.type === "time_rotating")
    .map(({ address }) => ({ kind: "diagnostic", severity: "warning", address, message }));
}
