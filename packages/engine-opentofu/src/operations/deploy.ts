// `plan` and `apply`. An apply carries out the very plan file that was shown, if nothing has changed since.
import {
  EngineError,
  evaluate,
  type Applied,
  type ApplyRequest,
  type Change,
  type DeployOptions,
  type Plan,
  type PlanRequest,
  type Program,
} from "@ubx/plugin-sdk";
import { rememberProject, sealSecrets } from "@ubx/plugin-sdk/storage";
import { outputChanges, plannedChanges } from "../changes/changes.ts";
import { Progress } from "../changes/progress.ts";
import { translateProgram, type Translation } from "../configuration/from-program.ts";
import type { OtherStack, OtherStacks } from "../configuration/outside.ts";
import { recordAddress } from "../names.ts";
import type { TofuRun } from "../run/session.ts";
import { inWorkdir, type SavedPlan, type Workdir } from "../run/workdir.ts";
import { environmentsBeside, placeOf, projectOf, refusePulumiState } from "../state/backend.ts";
import { MANIFEST } from "../state/records.ts";
import { fingerprint, isDeployed, targeted, type Snapshot } from "../state/snapshot.ts";
import { load } from "./artifact.ts";
import { approvedState, refuseProtected } from "./guards.ts";
import { withoutSecrets } from "./state-commands.ts";

/** What the last `plan` of this process asked OpenTofu for. */
export interface PlanMemory {
  plans: readonly SavedPlan[];
}

interface Planned {
  readonly workdir: Workdir;
  readonly saved: SavedPlan;
  readonly changes: readonly Change[];
}

type Reading = Pick<PlanRequest, "program" | "undeployedStacks" | "changingOutputs">;

async function otherStacks(
  session: TofuRun,
  { program, undeployedStacks = [], changingOutputs = [] }: Reading,
): Promise<OtherStacks> {
  const stacks = new Map<string, OtherStack | "later">();
  const evaluation = program.cross_stacks.length > 0 ? evaluate(program) : undefined;
  for (const { name, project, environment } of program.cross_stacks) {
    if (undeployedStacks.includes(project)) {
      stacks.set(name, "later");
      continue;
    }
    const env = String(evaluation?.valueOf(environment));
    const theirs = await session.readState(placeOf(session.meta, project, env));
    if (!isDeployed(theirs))
      throw new EngineError(
        `stack "${project}" is not deployed in environment "${env}" with the OpenTofu engine`,
        "apply it first, with this engine and this backend",
      );
    const changing = changingOutputs.filter((output) => output.project === project && env === session.meta.env);
    stacks.set(name, { outputs: theirs.outputs, changing: changing.map((output) => output.name) });
  }
  return stacks;
}

function flagsFor(
  { targets, replace = [], refresh = false }: DeployOptions,
  { units, moves }: Translation,
  stored: Snapshot,
): string[] {
  const chosen = targets.length > 0 ? targeted([...units, ...stored.units], targets) : [];
  // OpenTofu wants both ends of each move among the targets.
  const ends = new Set(targets.length > 0 ? [...moves].flat() : []);
  const moving = [...units, ...stored.units].filter(({ address }) => ends.has(address));
  const unasked = moving.filter(
    ({ address }) => moves.has(address) && !chosen.some((unit) => [address, moves.get(address)].includes(unit.address)),
  );
  if (unasked.length > 0)
    throw new EngineError(
      `the targets leave out ${unasked.map(({ address }) => address).join(", ")}, which a moved block renames`,
      "add it to the targets",
    );
  const addresses = [...chosen, ...moving].map(({ tofuAddress }) => tofuAddress);
  return [
    `-refresh=${refresh}`,
    ...(addresses.length > 0 ? [...new Set([recordAddress(MANIFEST), ...addresses])] : []).map(
      (address) => `-target=${address}`,
    ),
    ...(replace.length > 0 ? targeted(units, replace) : []).map(({ tofuAddress }) => `-replace=${tofuAddress}`),
  ];
}

/** OpenTofu has no `replace_on_changes`, so a plan that updates a watched attribute is made again with these flags. */
function watchedReplacements(changes: readonly Change[], { units }: Translation): string[] {
  const forced = changes.filter(
    ({ action, attributes = [] }) => action === "update" && attributes.some((change) => change.forcesReplacement),
  );
  const addresses = new Set(forced.map(({ address }) => address));
  return units.filter(({ address }) => addresses.has(address)).map(({ tofuAddress }) => `-replace=${tofuAddress}`);
}

function refuseLosses(changes: readonly Change[], { manifest }: Translation): void {
  const having = (...actions: Change["action"][]): string[] =>
    changes.filter(({ action }) => actions.includes(action)).map(({ address }) => address);
  refuseProtected(having("delete", "replace"), manifest.protected);
  const retained = having("replace").filter((address) => manifest.retained.includes(address));
  if (retained.length > 0)
    throw new EngineError(
      `the OpenTofu engine cannot replace ${retained.join(", ")} and keep the old object, as retain_on_delete asks`,
      "nothing was changed. Forget the old object with `ubx state rm` first",
    );
}

async function withPlan<Result>(
  session: TofuRun,
  request: DeployOptions & Reading,
  { stored, memory }: { readonly stored: Snapshot; readonly memory: PlanMemory },
  work: (planned: Planned) => Result | Promise<Result>,
): Promise<Result> {
  const { program, secretInputs = {} } = request;
  if (!isDeployed(stored)) refusePulumiState(session.meta);
  const stacks = await otherStacks(session, request);
  const translation = translateProgram(program, { stackDir: session.meta.stackDir, stored, stacks, secretInputs });
  const flags = flagsFor(request, translation, stored);
  return inWorkdir(session, translation, async (workdir) => {
    const earlier = memory.plans;
    memory.plans = [];
    for (;;) {
      const saved = await workdir.plan(flags, fingerprint(stored), earlier);
      memory.plans = [...memory.plans, saved];
      const changes = plannedChanges(saved.plan, translation.catalog, session.scrubber, translation.units);
      const more = watchedReplacements(changes, translation).filter((flag) => !flags.includes(flag));
      flags.push(...more);
      if (more.length > 0) continue;
      refuseLosses(changes, translation);
      return work({ workdir, saved, changes });
    }
  });
}

function warnOfLimits({ call, place, meta }: TofuRun, program: Program, isNew: boolean): void {
  const warn = (message: string, address?: string): void =>
    call.report({ kind: "diagnostic", severity: "warning", message, address });
  for (const { address, version } of program.providers)
    if (version !== undefined)
      warn("version pins the Pulumi package, and the OpenTofu engine has its own version of the provider", address);
  if (isNew && place.file === undefined)
    warn(
      `if the Pulumi engine has deployed environment "${meta.env}" to this bucket, this plan creates it a second time`,
    );
}

export async function plan(session: TofuRun, request: PlanRequest, memory: PlanMemory): Promise<Plan> {
  const stored = await session.readState();
  const isNew = !isDeployed(stored);
  memory.plans = [];
  return withPlan(session, request, { stored, memory }, ({ saved, changes }) => {
    warnOfLimits(session, request.program, isNew);
    return {
      changes,
      outputChanges: outputChanges(saved.plan),
      stateFingerprint: fingerprint(stored),
      secretsSeal: sealSecrets(session.passphrase, request),
      newEnvironment: isNew
        ? { existing: environmentsBeside(session.place).filter((env) => env !== session.meta.env) }
        : undefined,
    };
  });
}

export async function apply(session: TofuRun, request: ApplyRequest, memory: PlanMemory): Promise<Applied> {
  const stored = await approvedState(session, request.stateFingerprint);
  return withPlan(
    session,
    { ...request, program: load(request) },
    { stored, memory },
    async ({ workdir, saved, changes }) => {
      memory.plans = [];
      rememberProject(session.meta, projectOf(session.meta));
      session.call.report({ kind: "phase", name: "applying" });
      const progress = new Progress(changes, session.call);
      await workdir.apply(saved, progress.step);
      progress.finish();
      return { outputs: withoutSecrets((await session.readState()).outputs) };
    },
  );
}
