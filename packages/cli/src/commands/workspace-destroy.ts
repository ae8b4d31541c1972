import type { CheckResult } from "@ubx/checker";
import type { StackSettings, Workspace } from "@ubx/compiler";
import type { StackOutput } from "@ubx/plugin-sdk/engine";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { destroyStack, hasChanges, planDestroy, type PlannedDestroy } from "../deploy/operations.ts";
import { confirm, requireSomeoneToAsk } from "../deploy/question.ts";
import { exitCodes, type ExitCode } from "../exit.ts";
import { checkedIfSound, stackSettings } from "../stack/compile-stack.ts";
import { chooseWorkspace, compileStacks } from "../workspace/choose.ts";
import { destroyOrder, type Needs } from "../workspace/destroy-order.ts";
import { printOutcomes, printPlans } from "../workspace/report.ts";
import { resultOf, resultsOf } from "../workspace/schedule.ts";
import { runOnWorkspace } from "../workspace/workspace-run.ts";

interface Doomed {
  readonly settings: StackSettings;
  /** Absent if the source does not compile. */
  readonly checked: CheckResult | undefined;
  readonly dependencies: readonly string[];
}

/** In the reverse of the order of an apply. If it is in doubt where a stack's state is, it prints why and gives nothing. */
function doomedStacks(
  workspace: Workspace,
  args: Arguments<"workspace destroy">,
  context: CommandContext,
): Map<string, Doomed> | undefined {
  const stacks = new Map<string, Doomed>();
  for (const [label, compilation] of [...compileStacks(workspace, args, context).stacks].reverse()) {
    const settings = stackSettings({ ...args, path: workspace.directory, stack: label }, context);
    if (!settings) return undefined;
    stacks.set(label, { settings, checked: checkedIfSound(compilation), dependencies: compilation.dependencies });
  }
  return stacks;
}

export async function run(args: Arguments<"workspace destroy">, context: CommandContext): Promise<ExitCode> {
  const chosen = chooseWorkspace(args, context);
  const stacks = chosen && doomedStacks(chosen.workspace, args, context);
  if (!chosen || !stacks) return exitCodes.failed;
  if (!args.yes) requireSomeoneToAsk("workspace destroy", context);

  return runOnWorkspace(chosen, stacks, context, async (whole) => {
    const { interrupt } = whole.interrupts;
    const plans = await whole.round<PlannedDestroy>({
      waitsFor: () => [],
      work: (run, { checked }) => planDestroy(run, checked?.program, []),
    });
    interrupt.throwIfAborted();
    printPlans(whole, plans, "text", whole.forPeople(args.format));
    if (!args.yes && resultsOf(plans).some(({ plan }) => !plan || hasChanges(plan)))
      await confirm(`Destroy this in environment "${whole.environment}"?`, context, interrupt);

    const needs = [...stacks].map(([label, { checked, dependencies }]): [string, Needs] => [
      label,
      {
        deployed: resultOf(plans, label)?.plan?.stacksRead,
        written: dependencies,
        sourceIsSound: checked !== undefined,
      },
    ]);
    const order = destroyOrder(new Map(needs));
    const outcomes = await whole.round<readonly StackOutput[]>({
      after: plans,
      waitsFor: (_, label) => order.get(label) ?? [],
      async work(run, { settings }) {
        const planned = resultOf(plans, settings.project);
        if (planned) await destroyStack(run, planned);
        return [];
      },
    });
    printOutcomes(whole, outcomes, { done: "destroyed", format: args.format }, context.stdout);
    return whole.exitCode(outcomes);
  });
}
