import { isDeepStrictEqual } from "node:util";
import type { Applied, ApplyRequest } from "@ubx/plugin-sdk/engine";
import { requireApproved } from "@ubx/plugin-sdk/rules";
import { rememberProject } from "@ubx/plugin-sdk/storage";
import { StepLog } from "../changes/step-log.ts";
import type { Compiled } from "../project/artifact.ts";
import { projectDirectory } from "../project/layout.ts";
import { configFileName, writeKeySettings } from "../project/project-files.ts";
import { withRunner, type Runner } from "../run/operation.ts";
import type { PulumiRun } from "../run/session.ts";
import { saveForgetting, settledState } from "../state/access.ts";
import { outputsOf } from "../state/deployment.ts";
import { keySettingsOf } from "../state/keys.ts";
import { mendState } from "./aftermath.ts";
import { contractOf, type Contract } from "./contract.ts";
import { withOtherStacks, withOutputs } from "./other-stacks.ts";
import { prepare, type Preparation } from "./preparation.ts";
import { preview, readObjects, remainingTargets } from "./preview.ts";
import { wireOutputs } from "./secret-outputs.ts";

/**
 * Reads into state what the plan has read, and gives the operation that is held to the plan. If an object or a file has
 * changed since then, a new preview must show that no other step follows from it.
 */
async function heldTo(
  contract: Contract,
  session: PulumiRun,
  runner: Runner,
  prepared: Preparation,
): Promise<Preparation["operation"]> {
  const { changes, readings, sightings: before } = contract;
  const sightings = before.size > 0 ? await readObjects(runner, prepared, [...before.keys()]) : before;
  const program = { ...prepared.operation.program, readings };
  const operation = { ...prepared.operation, program, refresh: false, target: remainingTargets(prepared, sightings) };
  const isAsPlanned = [...sightings].every(([urn, now]) =>
    before.has(urn) ? isDeepStrictEqual(before.get(urn), now) : now.isAsStored,
  );
  let { approvals } = contract;
  if (!isAsPlanned || contract.filesHaveChanged()) {
    const { log, record } = await preview(runner, prepared, operation);
    requireApproved(changes, log.changes);
    ({ approvals } = contractOf({ changes, record, sightings }, prepared, projectDirectory(session.meta.stackDir)));
  }
  return { ...operation, program: { ...program, approvals } };
}

/** The refusals are those of the plan that ubx has made first. `contract` is that plan's, if this engine has made it. */
export function apply(
  session: PulumiRun,
  compiled: Compiled,
  request: ApplyRequest,
  contract: Contract | undefined,
): Promise<Applied> {
  const { meta, call } = session;
  return withRunner(session, { packageJson: compiled.files["package.json"] }, async (runner) => {
    call.report({ kind: "phase", name: "applying" });
    const stored = await settledState(session, request.stateFingerprint);
    session.useKeyFor(stored, compiled.files[configFileName(meta.env)]);
    const own = prepare(session, compiled, request, stored);
    const given = contract?.givenOutputs;
    const prepared = given ? withOutputs(session, own, given) : await withOtherStacks(session, own);
    const { state, isEdited, forgotten, book, shapes } = prepared;

    rememberProject(meta, session.project);
    if (!stored) await session.createEnvironment();
    else if (state && isEdited) await saveForgetting(session, stored, { state, changes: forgotten });

    const log = new StepLog(book, shapes, (event) => call.report(event));
    try {
      const operation = contract ? await heldTo(contract, session, runner, prepared) : prepared.operation;
      const program = {
        ...operation.program,
        earlierOutputs: operation.target && (await wireOutputs(session, stored)),
      };
      await runner.perform({ verb: "up", ...operation, program, state, book, log });
    } catch (error) {
      // The run's own failure is the one to report.
      await mendState(session, prepared, log.unfitImports).catch(() => undefined);
      throw error;
    }
    await mendState(session, prepared);

    const after = await session.readState();
    await writeKeySettings(meta.stackDir, meta.env, keySettingsOf(after));
    return { outputs: outputsOf(after) };
  });
}
