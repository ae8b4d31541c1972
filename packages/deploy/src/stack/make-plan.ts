// Makes the plan of an apply: it asks the engine for one, adds what only ubx knows, and checks the result.
import type { Answers } from "@ubx/ir";
import {
  EngineError,
  type Change,
  type DeployOptions,
  type PlanRequest,
  type StoredResource,
} from "@ubx/plugin-sdk/engine";
import { isCovered, withDependentInstances } from "@ubx/plugin-sdk/rules";
import { inAddressOrder, type Plan } from "../changes.ts";
import { readersOfDropped } from "../workspace/readers.ts";
import { timeOfPlan } from "./answers.ts";
import { checkActions } from "./check-actions.ts";
import { checkPlan, sourceWarnings } from "./check-plan.ts";
import { withPlaces } from "./places.ts";
import { postponement, withoutPostponed } from "./postponed.ts";
import { withReasons } from "./reasons.ts";
import { unrotated } from "./rotation.ts";
import { requireUntouched, type Candidates, type Scope } from "./scope.ts";
import type { Session } from "./session.ts";
import type { PreparedStack } from "./stack.ts";
import { triggeredBy } from "./triggers.ts";

/** Without `refresh`, the stack's own setting decides. */
export type PlanOptions = Scope & Pick<PlanRequest, "replace" | "refresh" | "undeployedStacks" | "changingOutputs">;

/** A plan, with all that is needed to carry out that very plan. */
export interface Planned {
  readonly plan: Plan;
  readonly artifactUri: string;
  readonly options: DeployOptions;
  /** What has decided the instances, if the program has values that are known only at plan. */
  readonly answers?: Answers;
}

export type Seal = Pick<PlanRequest, "sealSalt" | "savedSeal">;

export const withReplacing = <Options extends DeployOptions>(options: Options, more: Iterable<string>): Options => ({
  ...options,
  replace: [...(options.replace ?? []), ...[...more].sort()],
});

/** A plan is made again for as long as it triggers replacements that it does not yet have. */
async function planWithTriggers(session: Session, stack: PreparedStack, request: PlanRequest): Promise<Plan> {
  const { engine, calls, context } = session;
  const { evaluation } = stack.checked;
  const triggered = new Map<string, string>();
  const explained = (changes: readonly Change[]): Change[] =>
    inAddressOrder(withReasons(changes, evaluation.instances, request.replace ?? [], triggered));
  const stored = async (address: string): Promise<StoredResource | undefined> =>
    (await session.state?.list([address]))?.[0];
  for (;;) {
    const plan = await calls
      .call((call) => engine.plan(withReplacing(request, triggered.keys()), call))
      .catch((error: unknown) => {
        if (error instanceof EngineError && error.refused.length > 0)
          throw new EngineError(error.message, error.help, { refused: explained(error.refused) });
        throw withPlaces(error, stack, context.cwd);
      });
    const before = triggered.size;
    for (const [address, trigger] of await triggeredBy({ evaluation, plan, stored })) {
      if (isCovered(address, request.program.removed)) continue;
      if (request.targets.length === 0 || isCovered(address, request.targets)) triggered.set(address, trigger);
      else {
        const message = `${trigger} changes, but the targets leave out this unit, which that should replace. A later plan will not replace it: add it to the targets`;
        calls.report({ kind: "diagnostic", severity: "warning", address, message });
      }
    }
    if (triggered.size === before) return { ...plan, changes: explained(plan.changes) };
  }
}

/** `answered` is the stack as the plan knows it, with its real instances. */
export async function makePlan(
  session: Session<PreparedStack>,
  { targets, exclude, replace, refresh, undeployedStacks, changingOutputs }: PlanOptions,
  seal: Seal = {},
  time: string = timeOfPlan(),
): Promise<{ readonly planned: Planned; readonly answered: PreparedStack }> {
  const { meta, engine, calls, context } = session;
  const unknowns = { undeployedStacks, changingOutputs };
  const stack = await session.answer(unknowns, time);
  const known = sourceWarnings(session.stack);
  calls.startWarnings(known);
  for (const message of sourceWarnings(stack))
    if (!known.includes(message)) calls.report({ kind: "diagnostic", severity: "warning", message });
  const { secretInputs, evaluation } = stack.checked;
  const postponed = postponement(stack.checked.program, unknowns);
  const { rest: program, blocks } = postponed;
  const declared = evaluation.instances;
  const spread: Candidates["spread"] = (isExcluded) => withDependentInstances(declared, declared.filter(isExcluded));
  const options = {
    meta,
    targets: await session.targets({ targets, exclude }, { declared, spread }),
    replace: session.canonical(replace),
    // An engine without state has nothing to refresh, so the setting does not apply to it.
    refresh: refresh ?? (engine.state && session.stack.settings.refresh) ?? false,
    secretInputs: Object.fromEntries(secretInputs),
  };
  if (!options.refresh) for (const warning of unrotated(evaluation)) calls.report(warning);
  const artifactUri = await session.compile(program);
  const plan = withoutPostponed(
    await planWithTriggers(session, stack, { ...options, ...seal, ...unknowns, program }),
    postponed,
  );
  requireUntouched(session.canonical(exclude), plan.changes);
  if (plan.newEnvironment) await session.noticeMissingState({ isFatal: false });
  (await readersOfDropped(stack.settings, stack.checked.program, plan, context)).forEach(calls.report);
  await checkActions(stack, plan, session.state, calls.report);
  const undecided = checkPlan(stack, plan, options.targets, calls.report);
  const warnings = calls.warnings.length > 0 ? calls.warnings : undefined;
  const whole = { ...plan, undecided, warnings, postponed: blocks.length > 0 ? blocks : undefined };
  return { planned: { plan: whole, artifactUri, options, answers: program.answers }, answered: stack };
}
