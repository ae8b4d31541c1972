import { hasChanges, noteNewEnvironment, planStack, type Planned, type PlanOptions } from "../deploy/operations.ts";
import type { CompiledStack } from "../stack/compile-stack.ts";
import { resultOf, type Outcomes } from "./schedule.ts";
import type { WorkspaceRun } from "./workspace-run.ts";

type Unknowns = Required<Pick<PlanOptions, "undeployedStacks" | "changingOutputs">>;

/** What state holds of these producers is not what a consumer will read once they are applied. */
function unknownsAfter(producers: readonly string[], earlier: Outcomes<Planned>): Unknowns {
  const plans = producers.flatMap((project) => {
    const plan = resultOf(earlier, project)?.plan;
    return plan ? [{ project, plan }] : [];
  });
  // An engine that does not tell which outputs change may change any.
  const wholly = plans.filter(({ plan }) => plan.newEnvironment || (hasChanges(plan) && !plan.outputChanges));
  return {
    undeployedStacks: wholly.map(({ project }) => project),
    changingOutputs: plans.flatMap(({ project, plan }) =>
      (plan.outputChanges ?? []).map(({ path }) => ({ project, name: path })),
    ),
  };
}

/** Plans every stack as if those before it were applied: whatever they are to change of their outputs is unknown. */
export function planAll(whole: WorkspaceRun<CompiledStack>, options: PlanOptions): Promise<Outcomes<Planned>> {
  return whole.round<Planned>({
    waitsFor: ({ dependencies }) => dependencies,
    async work(run, stack, earlier) {
      const planned = await planStack(run, stack, { ...options, ...unknownsAfter(stack.dependencies, earlier) });
      noteNewEnvironment(run, planned.plan);
      return planned;
    },
  });
}
