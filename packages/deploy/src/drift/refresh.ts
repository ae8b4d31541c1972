import type { Call, Change, RefreshRequest, StateService } from "@ubx/plugin-sdk/engine";
import { mayBeSetByOthers, realDrift } from "./real-drift.ts";
import { WATCHED } from "./set-by-others.ts";
import { staleOutputs } from "./stale-outputs.ts";
import { storedUnit, type StoredUnit } from "./stored-units.ts";

/** Reads the real objects, and gives their drift. If that is saved, it warns of the outputs that it has made stale. */
export async function refresh(state: StateService, request: RefreshRequest, call: Call): Promise<readonly Change[]> {
  const { meta, save, program } = request;
  const units = async (): Promise<StoredUnit[]> => (await state.list({ meta, targets: [] }, call)).map(storedUnit);
  const outputs = (save && (await state.outputs({ meta, showSecrets: false }, call))) || [];
  const before = outputs.length > 0 ? await units() : undefined;
  const found = await state.refresh({ ...request, watched: WATCHED }, call);
  if (found.length === 0 || !(before || mayBeSetByOthers(found))) return found;

  const after = await units();
  const message =
    before &&
    staleOutputs(
      outputs.map(({ name }) => name),
      program,
      before,
      after,
    );
  if (message) call.report({ kind: "diagnostic", severity: "warning", message });
  return realDrift(found, after);
}
