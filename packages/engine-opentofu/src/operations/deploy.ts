// `plan` and `apply`. An apply carries out the very plan file that was shown.
import { isDeepStrictEqual } from "node:util";
import {
  EngineError,
  type Applied,
  type ApplyRequest,
  type Change,
  type DeployOptions,
  type Plan,
  type PlanRequest,
  type Program,
  type Scrubber,
} from "@ubx/plugin-sdk";
import { rememberProject } from "@ubx/plugin-sdk/storage";
import { requireApproved, type PlanMemory } from "@ubx/plugin-sdk/rules";
import { withAwaitedOutputs } from "../changes/awaited-outputs.ts";
import { deployedUnits, outputChanges, plannedChanges, plannedValues, secretlyNamed } from "../changes/changes.ts";
import { translateProgram, type Translation } from "../configuration/from-program.ts";
import { withoutObserved } from "../kubernetes/bindings.ts";
import { decodeName, recordAddress } from "../names.ts";
import type { TofuRun } from "../run/session.ts";
import { resolveVariables } from "../run/variables.ts";
import { OutdatedState, inWorkdir, type SavedPlan, type Workdir } from "../run/workdir.ts";
import { otherEnvironments, projectOf, refusePulumiState } from "../state/backend.ts";
import { markedUnit, type Marked } from "../state/marked.ts";
import { MANIFEST } from "../state/records.ts";
import { fingerprint, isDeployed, targeted, type Snapshot } from "../state/snapshot.ts";
import { artifactUriOf, load } from "./artifact.ts";
import { approvedState, refuseProtected } from "./guards.ts";
import { planningIn, recordNewSources } from "./new-sources.ts";
import { announceNewKey, moveToNewKey } from "./new-key.ts";
import { otherStacks, readElsewhere, type Reading } from "./other-stacks.ts";
import { carryOut, settledState } from "./recovery.ts";
import { withoutSecrets } from "./state-commands.ts";

/** All that OpenTofu is given, with secrets and other stacks' outputs read once. */
interface Question extends Translation {
  readonly resolved: Readonly<Record<string, string>>;
  readonly flags: readonly string[];
  /** A workspace is yet to deploy or change outputs of a stack that this one reads. */
  readonly awaitsOutputs: boolean;
  /** The same question, for units that are not as state has them. */
  about(deployed: ReadonlyMap<string, Marked>): Question;
}

interface Answer {
  /** As it was put in the end. */
  readonly question: Question;
  readonly saved: SavedPlan;
  readonly changes: readonly Change[];
  /** The units that are updated in spite of `ignore_changes`, and how they differed from state when they were read. */
  readonly ignoring?: { readonly addresses: readonly string[]; readonly drift: string };
}

export type Plans = PlanMemory<{ readonly answer: Answer; readonly scrubber: Scrubber }>;

const [REFRESH, NO_REFRESH] = ["-refresh=true", "-refresh=false"];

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
    refresh ? REFRESH : NO_REFRESH,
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
  refuseProtected(having("delete", "replace"), manifest.protected, changes);
  const retained = having("replace").filter((address) => manifest.retained.includes(address));
  if (retained.length > 0)
    throw new EngineError(
      `the OpenTofu engine cannot replace ${retained.join(", ")} and keep the old object, as retain_on_delete asks`,
      "nothing was changed. Forget the old object with `ubx state rm` first",
      {
        refused: changes.filter(({ address }) => retained.includes(address)).map(({ oldObject, ...change }) => change),
      },
    );
}

export async function questionOf(
  session: TofuRun,
  request: DeployOptions & Reading,
  stored: Snapshot,
): Promise<Question> {
  const { program, secretInputs = {} } = request;
  if (!isDeployed(stored)) refusePulumiState(session.meta);
  const stacks = await otherStacks(session, request);
  const inState = new Map(stored.units.map((unit) => [unit.address, markedUnit(unit)]));
  const situation = { stackDir: session.meta.stackDir, stored, stacks, secretInputs, deployed: inState };
  const translation = translateProgram(program, situation);
  const flags = flagsFor(request, translation, stored);
  const awaitsOutputs = [...stacks.values()].some((other) => other === "later" || other.changing.length > 0);
  const resolved = resolveVariables(translation.variables, session);
  const about: Question["about"] = (deployed) => {
    // A plan with targets leaves the other units out.
    const again = translateProgram(program, { ...situation, deployed: new Map([...inState, ...deployed]) });
    const values = new Map([...again.variables].filter(([, { kind }]) => kind === "value"));
    return { ...again, flags, awaitsOutputs, about, resolved: { ...resolved, ...resolveVariables(values, session) } };
  };
  return { ...translation, flags, awaitsOutputs, about, resolved };
}

function driftAt(addresses: readonly string[], { plan }: SavedPlan): string {
  const drifted = plan.resource_drift.flatMap(({ type, name, change }) => {
    const [before, after] = [change.before, change.after].map((side) => withoutObserved(type, side));
    return addresses.includes(decodeName(name)) && !isDeepStrictEqual(before, after) ? [[name, after]] : [];
  });
  return drifted.length === 0 ? "" : JSON.stringify(drifted);
}

/** Reads these units alone. It gives the empty string if they are as state has them. */
async function readDrift(
  workdir: Workdir,
  { units, moves }: Question,
  stored: Snapshot,
  addresses: readonly string[],
): Promise<string> {
  const wanted = new Set([...addresses, ...[...moves].flat()]);
  const targets = [...units, ...stored.units]
    .filter(({ address }) => wanted.has(address))
    .map(({ tofuAddress }) => `-target=${tofuAddress}`);
  const saved = await workdir.plan(["-refresh-only", ...new Set(targets)]).catch((error: unknown) => {
    if (!(error instanceof OutdatedState)) throw error;
    return workdir.plan(["-refresh-only"]);
  });
  return driftAt(addresses, saved);
}

/** A block that was written for what is deployed is written again if the plan finds that moved, imported or changed. */
async function planAsDeployed(
  asked: Question,
  flags: readonly string[],
  workdir: Workdir,
): Promise<readonly [Question, SavedPlan]> {
  const made = await workdir.plan(flags);
  if (!asked.units.some((unit) => unit.readsDeployed)) return [asked, made];
  const question = asked.about(deployedUnits(made.plan));
  return [question, workdir.reconfigure(question) ? await workdir.plan(flags) : made];
}

async function answerTo(asked: Question, session: TofuRun, workdir: Workdir, stored: Snapshot): Promise<Answer> {
  const ignores = new Set(asked.units.filter((unit) => unit.ignoresChanges).map(({ address }) => address));
  let { flags } = asked;
  for (;;) {
    const [question, made] = await planAsDeployed(asked, flags, workdir);
    const saved = question.awaitsOutputs ? { ...made, plan: withAwaitedOutputs(made.plan, question.blocks) } : made;
    const changes = plannedChanges(saved.plan, question.catalog, session.scrubber, question.units);
    const more = watchedReplacements(changes, question).filter((flag) => !flags.includes(flag));
    flags = [...flags, ...more];
    if (more.length > 0) continue;
    refuseLosses(changes, question);

    // An update is built from the object as state has it, which would undo a change that is meant to be ignored.
    const addresses = changes.flatMap(({ action, address }) =>
      action === "update" && ignores.has(address) ? address : [],
    );
    if (addresses.length === 0) return { question, saved, changes };
    if (flags.includes(REFRESH) || (await readDrift(workdir, question, stored, addresses)) === "")
      return { question, saved, changes, ignoring: { addresses, drift: driftAt(addresses, saved) } };
    // OpenTofu cannot plan everything and read only a part.
    const message = `${addresses.join(", ")} has ignore_changes and was changed outside ubx, so this plan reads every real object`;
    session.call.report({ kind: "diagnostic", severity: "info", message });
    flags = flags.map((flag) => (flag === NO_REFRESH ? REFRESH : flag));
  }
}

function warnOfLimits({ call, place, meta }: TofuRun, program: Program, isNew: boolean): void {
  const warn = (message: string, address?: string): void =>
    call.report({ kind: "diagnostic", severity: "warning", message, address });
  for (const { address, version } of program.providers)
    if (version !== undefined)
      warn(
        "version pins the Pulumi package, and the OpenTofu engine has its own version of the provider. With `source`, it pins that",
        address,
      );
  if (isNew && place.file === undefined)
    warn(
      `if the Pulumi engine has deployed environment "${meta.env}" to this bucket, this plan creates it a second time`,
    );
}

export async function plan(session: TofuRun, request: PlanRequest, memory: Plans): Promise<Plan> {
  const { scrubber } = session;
  const stored = await settledState(session);
  const isNew = !isDeployed(stored);
  await announceNewKey(session);
  const question = await questionOf(session, request, stored);
  const answer = await planningIn(session, stored, question, (workdir) => answerTo(question, session, workdir, stored));
  const stateFingerprint = fingerprint(stored);
  memory.keep({ ...request, artifactUri: artifactUriOf(request), stateFingerprint }, { answer, scrubber });
  warnOfLimits(session, request.program, isNew);
  const sealed = { ...request.secretInputs, ...readElsewhere(request.program, question) };
  return {
    changes: answer.changes,
    outputChanges: outputChanges(answer.saved.plan),
    values: plannedValues(answer.saved.plan, question.catalog, scrubber),
    stateFingerprint,
    secretsSeal: await session.keyring.seal({ ...request, secretInputs: sealed }),
    newEnvironment: isNew ? { existing: otherEnvironments(session.place) } : undefined,
  };
}

async function answerWithin(
  approved: Answer | undefined,
  question: Question,
  session: TofuRun,
  workdir: Workdir,
  stored: Snapshot,
): Promise<Answer> {
  const answer = await answerTo(question, session, workdir, stored);
  if (approved) requireApproved(approved.changes, answer.changes);
  return answer;
}

/** The approved answer, unless a unit with `ignore_changes` has been changed since. The new one must then stay within it. */
async function stillValid(
  approved: Answer,
  question: Question,
  session: TofuRun,
  workdir: Workdir,
  stored: Snapshot,
): Promise<Answer> {
  const { ignoring } = approved;
  if (!ignoring || (await readDrift(workdir, question, stored, ignoring.addresses)) === ignoring.drift) return approved;
  return answerWithin(approved, question, session, workdir, stored);
}

/** Without a plan of this process to carry out, it makes one. */
export async function apply(session: TofuRun, request: ApplyRequest, memory: Plans): Promise<Applied> {
  const stored = await approvedState(session, request.stateFingerprint);
  const approved = memory.take(request);
  if (approved) session.scrubber = approved.scrubber;
  const question =
    approved?.answer.question ?? (await questionOf(session, { ...request, program: load(request) }, stored));

  return inWorkdir(session, question, async (workdir) => {
    const current = await recordNewSources(session, stored, question, workdir);
    // A plan that was made on a copy of the state cannot be applied to the state itself.
    const { saved, changes } = await (approved && current === stored
      ? stillValid(approved.answer, question, session, workdir, stored)
      : answerWithin(approved?.answer, question, session, workdir, current));
    rememberProject(session.meta, projectOf(session.meta));
    session.call.report({ kind: "phase", name: "applying" });
    await carryOut(session, workdir, saved, changes, secretlyNamed(saved.plan, question.catalog));
    const after = await session.readState();
    await moveToNewKey(session, after);
    return { outputs: withoutSecrets(after.outputs) };
  });
}
