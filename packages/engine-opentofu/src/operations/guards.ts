import { EngineError } from "@ubx/plugin-sdk";
import type { TofuRun } from "../run/session.ts";
import { fingerprint, type Snapshot } from "../state/snapshot.ts";

/** The state, which must still be the one that the approved plan was made from. */
export async function approvedState(session: TofuRun, approved: string | undefined): Promise<Snapshot> {
  const stored = await session.readState();
  if (approved === undefined || approved === fingerprint(stored)) return stored;
  throw new EngineError(
    `the state of environment "${session.meta.env}" has changed since the plan was made`,
    "nothing was changed. Plan again",
  );
}

/** OpenTofu's own `prevent_destroy` goes with the block, so it would let a unit be deleted by removing it from the source. */
export function refuseProtected(doomed: readonly string[], guarded: readonly string[]): void {
  const kept = doomed.filter((address) => guarded.includes(address));
  if (kept.length === 0) return;
  throw new EngineError(
    `prevent_destroy forbids deleting or replacing ${kept.join(", ")}`,
    "nothing was changed. To let it go, apply it with prevent_destroy = false first; to keep the object, use a removed block",
  );
}
