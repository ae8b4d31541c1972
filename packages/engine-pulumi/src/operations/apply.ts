import type { Applied, ApplyRequest } from "@ubx/plugin-sdk/engine";
import { rememberProject } from "@ubx/plugin-sdk/storage";
import { shapesOf } from "../changes/shapes.ts";
import { StepLog } from "../changes/step-log.ts";
import type { Compiled } from "../project/artifact.ts";
import { configFileName, writeKeySettings } from "../project/project-files.ts";
import { withRunner } from "../run/operation.ts";
import type { PulumiRun } from "../run/session.ts";
import { saveForgetting, settledState } from "../state/access.ts";
import { outputsOf } from "../state/deployment.ts";
import { keySettingsOf } from "../state/keys.ts";
import { prepare } from "./preparation.ts";
import { wireOutputs } from "./secret-outputs.ts";

/** It does not preview: the refusals are those of the plan that ubx has made first. */
export function apply(session: PulumiRun, compiled: Compiled, request: ApplyRequest): Promise<Applied> {
  const { meta, call } = session;
  return withRunner(session, { packageJson: compiled.files["package.json"] }, async (runner) => {
    call.report({ kind: "phase", name: "applying" });
    const stored = await settledState(session, request.stateFingerprint);
    session.useKeyFor(stored, compiled.files[configFileName(meta.env)]);
    const { state, isEdited, forgotten, book, operation } = prepare(session, compiled, request, stored);

    rememberProject(meta, session.project);
    if (!stored) await session.createEnvironment();
    else if (state && isEdited) await saveForgetting(session, stored, { state, changes: forgotten });

    const log = new StepLog(book, shapesOf(compiled.program, session.setup.schemas), (event) => call.report(event));
    const program = { ...operation.program, earlierOutputs: operation.target && (await wireOutputs(session, stored)) };
    await runner.perform({ verb: "up", ...operation, program, state, book, log });

    const after = await session.readState();
    await writeKeySettings(meta.stackDir, meta.env, keySettingsOf(after));
    return { outputs: outputsOf(after) };
  });
}
