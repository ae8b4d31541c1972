import type { Change, RefreshRequest } from "@ubx/plugin-sdk/engine";
import { shapesOf } from "../changes/shapes.ts";
import { StepLog } from "../changes/step-log.ts";
import { withRunner } from "../run/operation.ts";
import type { PulumiRun } from "../run/session.ts";
import { deployedState, halfDone, refuseIfLocked } from "../state/access.ts";
import { AddressBook } from "../state/addresses.ts";
import { resolveHalfDone } from "../state/half-done.ts";
import { asTargets, coveredOrFail } from "./declarations.ts";

export async function refresh(session: PulumiRun, { targets, save }: RefreshRequest): Promise<Change[]> {
  const stored = deployedState(session, await session.readState());
  const operations = halfDone(stored);
  if (session.backend.kind === "folder" || operations.length > 0) await refuseIfLocked(session);
  const target = targets.length > 0 ? asTargets(coveredOrFail(stored, targets).map(({ urn }) => urn)) : undefined;
  session.useKeyFor(stored);

  return withRunner(session, {}, async (runner) => {
    session.call.report({ kind: "phase", name: "reading the real world" });
    const state = save && operations.length > 0 ? await resolveHalfDone(session, stored) : stored;
    if (!save && operations.length > 0)
      session.call.report({
        kind: "diagnostic",
        severity: "warning",
        message: `a run stopped in the middle of ${operations.join(", ")}`,
      });
    const book = new AddressBook(state);
    const log = new StepLog(book, shapesOf(undefined, session.setup.schemas));
    const intercept = (warning: string): boolean => /pending (CREATE )?operations/i.test(warning);
    await runner.perform({ verb: save ? "refresh" : "previewRefresh", target, state, book, log, intercept });
    return log.drift;
  });
}
