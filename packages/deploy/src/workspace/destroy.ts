import type { PlannedDestroy } from "../stack/plan-destroy.ts";
import type { Stack } from "../stack/stack.ts";
import { destroyOrder, type Needs } from "./destroy-order.ts";
import { runRound, type WorkspaceContext } from "./round.ts";
import { resultOf, type Outcomes } from "./schedule.ts";

type Stacks = ReadonlyMap<string, Stack>;

/** `stacks` are in the order of an apply, as `compileWorkspace` gives them. The outcomes are in the reverse. */
export function planWorkspaceDestroy(stacks: Stacks, context: WorkspaceContext): Promise<Outcomes<PlannedDestroy>> {
  return runRound(new Map([...stacks].reverse()), context, {
    waitsFor: () => [],
    work: (run) => run.planDestroy({}, [...stacks.keys()]),
  });
}

/** Destroys each stack that has a plan, before the stacks that it depends on. */
export function destroyWorkspace(
  stacks: Stacks,
  context: WorkspaceContext,
  plans: Outcomes<PlannedDestroy>,
): Promise<Outcomes<undefined>> {
  const reversed = [...stacks].reverse();
  const needs = reversed.map(([label, { checked, dependencies = [] }]): [string, Needs] => {
    const deployed = resultOf(plans, label)?.plan?.stacksRead;
    return [label, { deployed, written: dependencies, sourceIsSound: checked !== undefined }];
  });
  const order = destroyOrder(new Map(needs));
  return runRound<Stack, undefined>(new Map(reversed), context, {
    after: plans,
    waitsFor: (_, label) => order.get(label) ?? [],
    async work(run, label) {
      const planned = resultOf(plans, label);
      if (planned) await run.destroy(planned);
    },
  });
}
