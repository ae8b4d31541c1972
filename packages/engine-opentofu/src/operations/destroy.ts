import { evaluate, type Change, type DestroyRequest, type Plan } from "@ubx/plugin-sdk";
import { isCovered, withDependents } from "@ubx/plugin-sdk/rules";
import { guardsForDestroy, type Guard } from "@ubx/plugin-sdk/storage";
import { translateState } from "../configuration/from-state.ts";
import type { TofuRun } from "../run/session.ts";
import { inWorkdir } from "../run/workdir.ts";
import { otherEnvironments, refusePulumiState } from "../state/backend.ts";
import { fingerprint, isDeployed, targeted, type Snapshot, type StoredUnit } from "../state/snapshot.ts";
import { approvedState, refuseProtected } from "./guards.ts";
import { recordNewSources } from "./new-sources.ts";
import { carryOut, settledState } from "./recovery.ts";

interface Demolition {
  readonly reached: readonly StoredUnit[];
  readonly forgotten: readonly StoredUnit[];
  readonly changes: readonly Change[];
}

function demolition(session: TofuRun, { targets, program }: DestroyRequest, stored: Snapshot): Demolition {
  if (!isDeployed(stored)) refusePulumiState(session.meta);
  const reached = withDependents(
    stored.units,
    targeted(stored.units, targets),
    (unit) => unit.tofuAddress,
    (unit) => unit.dependencies,
  );
  const guards = program && guardsForDestroy(program, evaluate(program));
  const removed = reached.filter(({ address }) => isCovered(address, program?.removed ?? []));
  const doomed = reached.filter((unit) => !removed.includes(unit)).map(({ address }) => address);
  const declared = (guard: Guard): string[] => doomed.filter((address) => guards?.(guard, address));
  refuseProtected(doomed, [...stored.manifest.protected, ...declared("prevent_destroy")]);
  const retained = [...stored.manifest.retained, ...declared("retain_on_delete")];
  const forgotten = reached.filter((unit) => removed.includes(unit) || retained.includes(unit.address));
  const changes = reached.map((unit): Change => ({
    address: unit.address,
    action: forgotten.includes(unit) ? "forget" : "delete",
  }));
  return { reached, forgotten, changes };
}

/** State alone tells what a destroy will do, so this starts no provider. */
export async function planDestroy(session: TofuRun, request: DestroyRequest): Promise<Plan> {
  const stored = await settledState(session);
  return {
    changes: demolition(session, request, stored).changes,
    stateFingerprint: fingerprint(stored),
    newEnvironment: isDeployed(stored) ? undefined : { existing: otherEnvironments(session.place) },
  };
}

export async function destroy(session: TofuRun, request: DestroyRequest): Promise<void> {
  const stored = await approvedState(session, request.stateFingerprint);
  const { reached, forgotten, changes } = demolition(session, request, stored);
  if (!stored.file) return;
  const isPartial = request.targets.length > 0;
  const configuration = translateState(stored, { keepOutputs: isPartial, forget: forgotten });
  await inWorkdir(session, configuration, async (workdir) => {
    const current = await recordNewSources(session, stored, configuration, workdir);
    const saved = await workdir.plan(isPartial ? reached.map(({ tofuAddress }) => `-target=${tofuAddress}`) : []);
    // The plan was made from whatever state there was by then, and deletes all of that.
    await approvedState(session, fingerprint(current));
    session.call.report({ kind: "phase", name: "destroying" });
    await carryOut(session, workdir, saved, changes);
    if (!isDeployed(await session.readState())) session.dropEmptyState();
  });
}
