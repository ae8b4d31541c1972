import { existsSync } from "node:fs";
import path from "node:path";
import { pulumiProjectName } from "@ubx/codegen-pulumi";
import type { Change, Plan, PlanRequest } from "@ubx/plugin-sdk/engine";
import type { Sighting } from "../changes/run-record.ts";
import type { Compiled } from "../project/artifact.ts";
import { projectDirectory } from "../project/layout.ts";
import { configFileName } from "../project/project-files.ts";
import { withRunner, type Runner } from "../run/operation.ts";
import type { PulumiRun } from "../run/session.ts";
import { settledState } from "../state/access.ts";
import { folderAt, seedFolder, type Backend } from "../state/backend.ts";
import { fingerprint, resourcesOf } from "../state/deployment.ts";
import { otherEnvironments } from "../state/environments.ts";
import { refuseOpenTofuState } from "../state/project-name.ts";
import { contractOf, type Contract, type Previewed } from "./contract.ts";
import { readElsewhere, withOtherStacks } from "./other-stacks.ts";
import { prepare, type Preparation } from "./preparation.ts";
import { plannedValues, preview, readObjects, remainingTargets, type Preview } from "./preview.ts";
import { secretsSeal } from "./seal.ts";
import { changedSecretOutputs } from "./secret-outputs.ts";

/**
 * A plan writes nothing to the backend. So for an environment that does not exist yet, or from which resources are to be
 * forgotten first, it runs on a throw-away one: the state as the apply will find it, and that of the stacks it reads.
 */
export async function rehearsalBackend(
  session: PulumiRun,
  { state, declarations, givenOutputs }: Preparation,
): Promise<Backend> {
  const folder = folderAt(path.join(session.folder, "backend"));
  seedFolder(folder, session.project, session.meta.env, state);
  for (const stack of declarations.program.cross_stacks) {
    if (givenOutputs?.has(stack.name)) continue;
    const project = pulumiProjectName(stack.project);
    const env = declarations.evaluation.valueOf(stack.environment);
    if (typeof env !== "string" || !/^\w[\w.-]*$/.test(env)) continue;
    const theirs = await session.readState(project, env);
    if (theirs) seedFolder(folder, project, env, theirs);
  }
  return folder;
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
export function unknownsOf({
  undeployedStacks = [],
  changingOutputs = [],
  meta,
}: Pick<PlanRequest, "undeployedStacks" | "changingOutputs" | "meta">): Record<string, string> {
  const outputs = changingOutputs.map(({ project, name }) => `${pulumiProjectName(project)}/${meta.env}/${name}`);
  return { UBX_UNDEPLOYED_STACKS: JSON.stringify(undeployedStacks), UBX_CHANGING_OUTPUTS: JSON.stringify(outputs) };
}

/** A plan that updates a unit with `ignore_changes` is made again, once that unit has been read into a copy of state. */
async function previewAfresh(
  session: PulumiRun,
  runner: Runner,
  prepared: Preparation,
  isRehearsed: boolean,
): Promise<Preview & Pick<Previewed, "sightings">> {
  let backend = isRehearsed ? await rehearsalBackend(session, prepared) : undefined;
  let { refresh } = prepared.operation;
  const sightings = new Map<string, Sighting>();
  const asked = new Set<string>();
  for (;;) {
    const made = await preview(runner, prepared, { backend, refresh, target: remainingTargets(prepared, sightings) });
    if (refresh) return { ...made, sightings: made.record.sightings };
    const unread = made.record.updatedWhileIgnoring.filter((urn) => asked.size < asked.add(urn).size);
    if (unread.length === 0) return { ...made, sightings };
    // A copy of state cannot use the key of an https:// backend, so there everything is read.
    refresh = session.backend.kind === "service";
    if (refresh) continue;
    backend ??= await rehearsalBackend(session, prepared);
    // A unit that moves is still in state under its old name.
    const stored = unread.map((urn) => made.record.steps.get(urn)?.old?.urn ?? urn);
    const found = await readObjects(runner, prepared, stored, backend);
    for (const [urn, sighting] of found) sightings.set(urn, sighting);
    if ([...found.values()].every(({ isAsStored }) => isAsStored)) return { ...made, sightings };
  }
}

export function plan(
  session: PulumiRun,
  compiled: Compiled,
  request: PlanRequest,
): Promise<{ readonly plan: Plan; readonly contract: Contract }> {
  const variables = unknownsOf(request);
  return withRunner(session, { packageJson: compiled.files["package.json"], variables }, async (runner) => {
    session.call.report({ kind: "phase", name: "planning" });
    const stored = await settledState(session);
    if (resourcesOf(stored).length === 0) refuseOpenTofuState(session.meta, session.backend, session.project);
    session.useKeyFor(stored, compiled.files[configFileName(session.meta.env)]);
    const prepared = await withOtherStacks(session, prepare(session, compiled, request, stored), request);
    const { log, record, sightings } = await previewAfresh(session, runner, prepared, !stored || prepared.isEdited);
    warnOfExistingFiles(session, log.changes);

    const sealed = { ...request.secretInputs, ...readElsewhere(prepared) };
    const isNew = resourcesOf(stored).length === 0;
    const existing = isNew ? await otherEnvironments(session) : undefined;
    return {
      plan: {
        changes: [...prepared.forgotten, ...log.changes],
        outputChanges: [...log.outputChanges, ...(await changedSecretOutputs(session, stored, log))],
        values: plannedValues(record, prepared),
        stateFingerprint: fingerprint(stored),
        secretsSeal: await secretsSeal(session, { ...request, secretInputs: sealed }),
        newEnvironment: existing && { existing },
      },
      contract: contractOf(
        { changes: log.changes, record, sightings },
        prepared,
        projectDirectory(session.meta.stackDir),
      ),
    };
  });
}
