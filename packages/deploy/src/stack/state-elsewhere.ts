// A fresh checkout has no record of where it deployed, but the settings say where else the state may have been.
import type { StackSettings } from "@ubx/compiler";
import type { DiagnosticEvent, StackMeta } from "@ubx/plugin-sdk/engine";
import { howToMove, writtenBackend } from "./last-applied.ts";
import type { Probe } from "./probe.ts";

/** For an environment that has no state in its own backend. */
export async function stateElsewhere(
  settings: StackSettings,
  meta: StackMeta,
  probe: Probe,
): Promise<DiagnosticEvent[]> {
  const events: DiagnosticEvent[] = [];
  const absent = `environment "${meta.env}" has no state in its backend ${writtenBackend(settings.backend, settings)}`;
  for (const backend of settings.otherBackends ?? []) {
    const found = await probe.isDeployed({ ...settings, backend, secretsProvider: undefined });
    const other = writtenBackend(backend, settings);
    if (found === true) {
      const help = howToMove(`set backend back to ${other}`, settings, meta);
      const message = `${absent}, but it is deployed with its state in ${other}. An apply would create all of it a second time: ${help}`;
      events.push({ kind: "diagnostic", severity: "warning", message });
    } else if (found !== false) {
      const message = `${absent}, and ubx could not look for an earlier one in ${other}: ${found.message.split("\n")[0]}`;
      events.push({ kind: "diagnostic", severity: "info", message });
    }
  }
  return events;
}
