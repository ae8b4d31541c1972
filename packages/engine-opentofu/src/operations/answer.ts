// OpenTofu's plan for a question. It is asked again wherever its first plan shows that ubx has more to tell it.
import { isDeepStrictEqual } from "node:util";
import { EngineError, type Change } from "@ubx/plugin-sdk";
import { withAwaitedOutputs, withAwaitingReaders } from "../changes/awaited-outputs.ts";
import { deployedUnits, plannedChanges } from "../changes/changes.ts";
import type { Translation } from "../configuration/from-program.ts";
import { withoutObserved } from "../kubernetes/bindings.ts";
import { decodeName } from "../names.ts";
import type { TofuRun } from "../run/session.ts";
import { OutdatedState, type SavedPlan, type Workdir } from "../run/workdir.ts";
import type { Snapshot } from "../state/snapshot.ts";
import { refuseProtected } from "./guards.ts";
import { NO_REFRESH, REFRESH, type Question } from "./question.ts";

export interface Answer {
  /** As it was put in the end. */
  readonly question: Question;
  readonly saved: SavedPlan;
  readonly changes: readonly Change[];
  /** The units that are updated in spite of `ignore_changes`, and how they differed from state when they were read. */
  readonly ignoring?: { readonly addresses: readonly string[]; readonly drift: string };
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

function driftAt(addresses: readonly string[], { plan }: SavedPlan): string {
  const drifted = plan.resource_drift.flatMap(({ type, name, change }) => {
    const [before, after] = [change.before, change.after].map((side) => withoutObserved(type, side));
    return addresses.includes(decodeName(name)) && !isDeepStrictEqual(before, after) ? [[name, after]] : [];
  });
  return drifted.length === 0 ? "" : JSON.stringify(drifted);
}

/** Reads these units alone. It gives the empty string if they are as state has them. */
export async function readDrift(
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

/** A block that was written for what is deployed is written again if the plan finds that imported or changed. */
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

/** Such a plan is never applied. It is made again until it shows all that the awaited outputs may change. */
async function planAwaiting(
  question: Question,
  made: SavedPlan,
  flags: readonly string[],
  workdir: Workdir,
): Promise<SavedPlan> {
  const next = { ...question, blocks: withAwaitingReaders(made.plan, question.blocks) };
  if (workdir.reconfigure(next)) return planAwaiting(next, await workdir.plan(flags), flags, workdir);
  return { ...made, plan: withAwaitedOutputs(made.plan, next.blocks) };
}

export async function answerTo(asked: Question, session: TofuRun, workdir: Workdir, stored: Snapshot): Promise<Answer> {
  const ignores = new Set(asked.units.filter((unit) => unit.ignoresChanges).map(({ address }) => address));
  let { flags } = asked;
  for (;;) {
    const [question, made] = await planAsDeployed(asked, flags, workdir);
    const saved = question.awaitsOutputs ? await planAwaiting(question, made, flags, workdir) : made;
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
