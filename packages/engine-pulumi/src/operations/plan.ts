import { existsSync } from "node:fs";
import path from "node:path";
import { pulumiProjectName } from "@ubx/codegen-pulumi";
import type { Change, Plan, PlanRequest } from "@ubx/plugin-sdk/engine";
import { preventDestroyError } from "@ubx/plugin-sdk/rules";
import * as z from "zod";
import { shapesOf } from "../changes/shapes.ts";
import { StepLog } from "../changes/step-log.ts";
import type { Compiled } from "../project/artifact.ts";
import { configFileName } from "../project/project-files.ts";
import { withRunner } from "../run/operation.ts";
import type { PulumiRun } from "../run/session.ts";
import { settledState } from "../state/access.ts";
import { environmentsIn, folderAt, seedFolder, type Backend } from "../state/backend.ts";
import { fingerprint, resourcesOf } from "../state/deployment.ts";
import { refuseOpenTofuState } from "../state/project-name.ts";
import { prepare, type Preparation } from "./preparation.ts";
import { importMismatchError } from "./refusals.ts";
import { secretsSeal } from "./seal.ts";
import { changedSecretOutputs } from "./secret-outputs.ts";

/**
 * A plan writes nothing to the backend. So for an environment that does not exist yet, or from which resources are to be
 * forgotten first, it runs on a throw-away one: the state as the apply will find it, and that of the stacks it reads.
 */
async function rehearsalBackend(session: PulumiRun, { state, declarations }: Preparation): Promise<Backend> {
  const folder = folderAt(path.join(session.folder, "backend"));
  seedFolder(folder, session.project, session.meta.env, state);
  for (const stack of declarations.program.cross_stacks) {
    const project = pulumiProjectName(stack.project);
    const env = declarations.evaluation.valueOf(stack.environment);
    if (typeof env !== "string" || !/^\w[\w.-]*$/.test(env)) continue;
    const theirs = await session.readState(project, env);
    if (theirs) seedFolder(folder, project, env, theirs);
  }
  return folder;
}

async function otherEnvironments(session: PulumiRun): Promise<string[]> {
  const { backend, project } = session;
  if (backend.kind === "folder") return environmentsIn(backend, project);
  const answer = await session.ask("stack", "ls", "--json");
  return answer.failed
    ? []
    : z
        .array(z.object({ name: z.string() }))
        .parse(JSON.parse(answer.stdout))
        .map(({ name }) => name);
}

/** The apply would find this out only when it gets there. */
function warnOfExistingFiles({ call, meta }: PulumiRun, changes: readonly Change[]): void {
  for (const { address, action, attributes } of changes) {
    const file = attributes?.find((attribute) => attribute.path === "path")?.new;
    if (
      (action !== "create" && action !== "replace") ||
      !/(^|\.)unit\.ubx_file\./.test(address) ||
      file?.kind !== "known"
    )
      continue;
    if (!existsSync(path.resolve(meta.stackDir, String(file.value)))) continue;
    const message = `${String(file.value)} already exists, and ubx_file never creates over a file: use an import or a moved block, or delete it`;
    call.report({ kind: "diagnostic", severity: "warning", address, message });
  }
}

/** They tell the program which outputs of other stacks to take as unknown. */
function unknownsOf({ undeployedStacks = [], changingOutputs = [], meta }: PlanRequest): Record<string, string> {
  const outputs = changingOutputs.map(({ project, name }) => `${pulumiProjectName(project)}/${meta.env}/${name}`);
  return { UBX_UNDEPLOYED_STACKS: JSON.stringify(undeployedStacks), UBX_CHANGING_OUTPUTS: JSON.stringify(outputs) };
}

export function plan(session: PulumiRun, compiled: Compiled, request: PlanRequest): Promise<Plan> {
  const variables = unknownsOf(request);
  return withRunner(session, { packageJson: compiled.files["package.json"], variables }, async (runner) => {
    session.call.report({ kind: "phase", name: "planning" });
    const stored = await settledState(session);
    if (resourcesOf(stored).length === 0) refuseOpenTofuState(session.meta, session.backend, session.project);
    session.useKeyFor(stored, compiled.files[configFileName(session.meta.env)]);
    const prepared = prepare(session, compiled, request, stored);
    const { state, book, operation } = prepared;
    const backend = !stored || prepared.isEdited ? await rehearsalBackend(session, prepared) : undefined;

    const log = new StepLog(book, shapesOf(compiled.program, session.setup.schemas));
    let importWillFail = false;
    const intercept = (warning: string): boolean =>
      warning.includes("importing this resource will fail") && (importWillFail = true);
    try {
      await runner.perform({ verb: "preview", ...operation, state, book, log, backend, intercept });
    } catch (error) {
      if (log.endangered.size === 0) throw error;
    }
    for (const { address, action } of log.changes)
      if (action === "delete" && prepared.declarations.guards("prevent_destroy", address)) log.endangered.add(address);
    if (log.endangered.size > 0) throw preventDestroyError(log.endangered);
    if (importWillFail) throw importMismatchError(log.changes);
    warnOfExistingFiles(session, log.changes);

    const isNew = resourcesOf(stored).length === 0;
    const existing = isNew ? (await otherEnvironments(session)).filter((name) => name !== session.meta.env) : undefined;
    return {
      changes: [...prepared.forgotten, ...log.changes],
      outputChanges: [...log.outputChanges, ...(await changedSecretOutputs(session, stored, log))],
      stateFingerprint: fingerprint(stored),
      secretsSeal: await secretsSeal(session, request),
      newEnvironment: existing && { existing },
    };
  });
}
