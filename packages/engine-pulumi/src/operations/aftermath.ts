// What an apply has to mend in state, once Pulumi has ended.
import type { PulumiRun } from "../run/session.ts";
import { halfDone, replaceState } from "../state/access.ts";
import { withAddresses } from "../state/addresses.ts";
import { resourcesOf, type Deployment } from "../state/deployment.ts";
import { hasCommands, withoutDestroyedCommands } from "../state/destroyed-commands.ts";
import { forget } from "../state/edits.ts";
import type { Preparation } from "./preparation.ts";
import { restoreDependencies } from "./stale-dependencies.ts";

/**
 * `unfit` are the URNs that a failed run has imported and then failed to change. They are forgotten again, because the
 * next run would take them as managed, and replace the object that was to be adopted.
 */
export async function mendState(
  session: PulumiRun,
  { detached, declarations, state: before }: Preparation,
  unfit: ReadonlySet<string> = new Set(),
): Promise<void> {
  const edits: ((state: Deployment) => Deployment)[] = [];
  if (detached.length > 0) edits.push((state) => restoreDependencies(state, detached));
  if (unfit.size > 0)
    edits.push(
      (state) =>
        forget(
          state,
          resourcesOf(state).filter(({ urn }) => unfit.has(urn)),
        ).state,
    );
  if (hasCommands(before)) edits.push(withoutDestroyedCommands);
  if (process.platform === "win32") edits.push((state) => withAddresses(state, declarations.addresses));
  const state = edits.length > 0 && !session.call.kill.aborted ? await session.readState() : undefined;
  // An import would drop the record of what is half done.
  if (!state || halfDone(state).length > 0) return;
  const mended = edits.reduce((edited, edit) => edit(edited), state);
  if (mended !== state) await replaceState(session, state, mended);
}
