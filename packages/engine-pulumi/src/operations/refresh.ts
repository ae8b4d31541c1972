import type { Change, RefreshRequest } from "@ubx/plugin-sdk/engine";
import { shapesOf } from "../changes/shapes.ts";
import { StepLog } from "../changes/step-log.ts";
import { withRunner, type Run } from "../run/operation.ts";
import type { PulumiRun } from "../run/session.ts";
import { deployedState, halfDone, refuseIfLocked } from "../state/access.ts";
import { AddressBook } from "../state/addresses.ts";
import type { Deployment } from "../state/deployment.ts";
import { resolveHalfDone } from "../state/half-done.ts";
import { SAYS } from "../versions.ts";
import { asTargets, coveredOrFail } from "./declarations.ts";
import { withSourceAsFallback } from "./provider-settings.ts";

export async function refresh(session: PulumiRun, request: RefreshRequest): Promise<Change[]> {
  const { targets, save } = request;
  const stored = deployedState(session, await session.readState());
  const operations = halfDone(stored);
  if (session.backend.kind === "folder" || operations.length > 0) await refuseIfLocked(session);
  const target = targets.length > 0 ? asTargets(coveredOrFail(stored, targets).map(({ urn }) => urn)) : undefined;
  // Even a refresh that saves nothing takes the lock.
  session.requireWritable();
  session.useKeyFor(stored);

  const logs: StepLog[] = [];
  function reading(state: Deployment | undefined): Run {
    const book = new AddressBook(state);
    const log = new StepLog(book, shapesOf(undefined, session.setup.schemas));
    log.watched = request.watched ?? [];
    logs.push(log);
    const intercept = (warning: string): boolean => SAYS.pendingOperations.test(warning);
    return { verb: save ? "refresh" : "previewRefresh", target, state, book, log, intercept };
  }
  const attempt = (): Promise<void> =>
    withRunner(session, {}, async (runner) => {
      session.call.report({ kind: "phase", name: "reading the real world" });
      const state = save && operations.length > 0 ? await resolveHalfDone(session, stored) : stored;
      if (!save && operations.length > 0)
        session.call.report({
          kind: "diagnostic",
          severity: "warning",
          message: `a run stopped in the middle of ${operations.join(", ")}`,
        });
      await runner.perform(reading(state));
    });
  await withSourceAsFallback(session, request, attempt, reading);
  // What a first attempt has saved, the second does not find again.
  return [...new Map(logs.flatMap((log) => log.drift).map((change) => [change.address, change])).values()];
}
