import type { Change } from "@ubx/plugin-sdk";
import { preventDestroyError, stateChangedError } from "@ubx/plugin-sdk/rules";
import type { TofuRun } from "../run/session.ts";
import { fingerprint, type Snapshot } from "../state/snapshot.ts";
import { settledState } from "./recovery.ts";

/** The state, which must still be the one that the approved plan was made from. */
export async function approvedState(session: TofuRun, approved: string | undefined): Promise<Snapshot> {
  const stored = await settledState(session);
  if (approved === undefined || approved === fingerprint(stored)) return stored;
  throw stateChangedError(session.meta);
}

/** OpenTofu's own `prevent_destroy` goes with the block, so it would let a unit be deleted by removing it from the source. */
export function refuseProtected(
  doomed: readonly string[],
  guarded: readonly string[],
  changes?: readonly Change[],
): void {
  const kept = doomed.filter((address) => guarded.includes(address));
  if (kept.length > 0) throw preventDestroyError(kept, changes);
}
