// `plan` and `apply`. An apply carries out the very plan file that was shown.
import type { Applied, ApplyRequest, Plan, PlanRequest, Program, Scrubber } from "@ubx/plugin-sdk";
import { rememberProject } from "@ubx/plugin-sdk/storage";
import { requireApproved, type PlanMemory } from "@ubx/plugin-sdk/rules";
import { outputChanges, plannedValues, secretlyNamed } from "../changes/changes.ts";
import type { TofuRun } from "../run/session.ts";
import { inWorkdir, type Workdir } from "../run/workdir.ts";
import { otherEnvironments, projectOf } from "../state/backend.ts";
import { fingerprint, isDeployed, type Snapshot } from "../state/snapshot.ts";
import { answerTo, readDrift, type Answer } from "./answer.ts";
import { artifactUriOf, load } from "./artifact.ts";
import { approvedState } from "./guards.ts";
import { planningIn, recordNewSources } from "./new-sources.ts";
import { announceNewKey, moveToNewKey } from "./new-key.ts";
import { readElsewhere } from "./other-stacks.ts";
import { questionOf, type Question } from "./question.ts";
import { carryOut, settledState } from "./recovery.ts";
import { withoutSecrets } from "./state-commands.ts";

export type Plans = PlanMemory<{ readonly answer: Answer; readonly scrubber: Scrubber }>;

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
