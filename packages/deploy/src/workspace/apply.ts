import { EngineError, type StackOutput } from "@ubx/plugin-sdk/engine";
import { staysWithin } from "../approval.ts";
import { hasChanges, type Plan } from "../changes.ts";
import type { Planned, PlanOptions } from "../stack/make-plan.ts";
import type { Unknowns } from "../stack/postponed.ts";
import type { StackRun } from "../stack/stack-run.ts";
import type { PreparedStack } from "../stack/stack.ts";
import { runRound, type WorkspaceContext } from "./round.ts";
import { resultOf, type Outcomes } from "./schedule.ts";

type Stacks = ReadonlyMap<string, PreparedStack>;

export interface WorkspaceApplyOptions extends Pick<PlanOptions, "refresh"> {
  /** What `planWorkspace` gave, once it is approved. A stack that has no plan there is not applied. */
  readonly approved?: Outcomes<Planned>;
  /**
   * Called before a stack makes changes that `approved` did not show. To refuse them, throw.
   * Without it they are refused, unless there is no `approved` either.
   */
  readonly review?: (label: string, plan: Plan) => void | Promise<void>;
}

/** What state holds of these producers is not what a consumer will read once they are applied. */
function unknownsAfter(producers: readonly string[], earlier: Outcomes<Planned>): Unknowns {
  const plans = producers.flatMap((project) => {
    const plan = resultOf(earlier, project)?.plan;
    return plan ? [{ project, plan }] : [];
  });
  // An engine that does not say which outputs change may change any.
  const wholly = plans.filter(({ plan }) => plan.newEnvironment || (hasChanges(plan) && !plan.outputChanges));
  return {
    undeployedStacks: wholly.map(({ project }) => project),
    changingOutputs: plans.flatMap(({ project, plan }) =>
      (plan.outputChanges ?? []).map(({ path }) => ({ project, name: path })),
    ),
  };
}

/** Plans every stack as if those before it were applied: the outputs that they are to change are unknown. */
export function planWorkspace(
  stacks: Stacks,
  context: WorkspaceContext,
  { refresh }: Pick<PlanOptions, "refresh"> = {},
): Promise<Outcomes<Planned>> {
  return planEach(stacks, context, (run, unknowns) => run.plan({ refresh, ...unknowns }));
}

/** The round of `planWorkspace`, for any way of making one stack's plan. */
export function planEach<Result extends Planned>(
  stacks: Stacks,
  context: WorkspaceContext,
  plan: (run: StackRun<PreparedStack>, unknowns: Unknowns) => Promise<Result>,
): Promise<Outcomes<Result>> {
  return runRound<PreparedStack, Result>(stacks, context, {
    waitsFor: ({ dependencies }) => dependencies,
    async work(run, _, earlier) {
      const planned = await plan(run, unknownsAfter(run.stack.dependencies, earlier));
      run.noteNewEnvironment(planned.plan);
      return planned;
    },
  });
}

async function reviewed(label: string, plan: Plan, { approved, review }: WorkspaceApplyOptions): Promise<void> {
  if (!hasChanges(plan)) return;
  if (approved && !review)
    throw new EngineError(`stack "${label}" would make changes that were not approved`, "plan again, and review them");
  await review?.(label, plan);
}

/** An approved plan is made again, because the stacks before it have new outputs, and the engine that made it has ended. */
async function planToApply(
  run: StackRun<PreparedStack>,
  label: string,
  options: WorkspaceApplyOptions,
): Promise<Planned> {
  const { approved, refresh } = options;
  const first = approved && resultOf(approved, label);
  const planned = await run.plan({ refresh: refresh ?? first?.options.refresh });
  const { plan } = planned;
  if (!first) run.noteNewEnvironment(plan);
  if (!first || !staysWithin(first.plan, plan)) await reviewed(label, plan, options);
  return planned;
}

/** Applies each stack after those that it depends on. Each result is a stack's outputs. */
export function applyWorkspace(
  stacks: Stacks,
  context: WorkspaceContext,
  options: WorkspaceApplyOptions = {},
): Promise<Outcomes<readonly StackOutput[]>> {
  return runRound(stacks, context, {
    after: options.approved,
    waitsFor: ({ dependencies }) => dependencies,
    work: async (run, label) =>
      run.apply(await planToApply(run, label, options), (plan) => reviewed(label, plan, options)),
  });
}
