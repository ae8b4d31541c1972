// An apply takes no step that its plan did not list. A step may turn out smaller.
import { EngineError, type Action, type Change } from "../engine.ts";

/** A value that was unknown may turn out not to need a replacement, or any change. */
const SMALLER: Partial<Record<Action, readonly Action[]>> = { replace: ["update", "move"], update: ["move"] };

/** Both are steps at the same address. */
export function isWithin(approved: Change, real: Change): boolean {
  const isNoLarger = approved.action === real.action || SMALLER[approved.action]?.includes(real.action) === true;
  return isNoLarger && approved.movedFrom === real.movedFrom;
}

/** For an engine that had to plan again, before it changes anything. */
export function requireApproved(approved: readonly Change[], real: readonly Change[]): void {
  const byAddress = new Map<string, Change[]>();
  for (const step of approved) if (!byAddress.get(step.address)?.push(step)) byAddress.set(step.address, [step]);
  const unlisted = real.filter((step) => !byAddress.get(step.address)?.some((listed) => isWithin(listed, step)));
  if (unlisted.length > 0)
    throw new EngineError(
      `real objects have changed since the plan was made, and the apply would now also ${unlisted.map(({ action, address }) => `${action} ${address}`).join(", ")}`,
      "no object was changed. Plan again",
    );
}
