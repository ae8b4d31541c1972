import { destroyWorkspace, planWorkspaceDestroy } from "@ubx/deploy";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { confirm, planOutput, requireSomeoneToAsk } from "../deploy/question.ts";
import { exitCodes, type ExitCode } from "../exit.ts";
import { chooseWorkspace } from "../workspace/choose.ts";
import { anyChanges, printOutcomes, printPlans } from "../workspace/report.ts";
import { exitCodeOf, runOnWorkspace } from "../workspace/run-on-workspace.ts";
import { stacksWithSource } from "../workspace/stored-stacks.ts";

export async function run(args: Arguments<"workspace destroy">, context: CommandContext): Promise<ExitCode> {
  const chosen = chooseWorkspace(args, context);
  const stacks = chosen && stacksWithSource(chosen.workspace, args, context);
  if (!chosen || !stacks) return exitCodes.failed;
  if (!args.yes) requireSomeoneToAsk("workspace destroy", context);

  return runOnWorkspace(chosen, stacks, context, async (whole) => {
    const plans = await planWorkspaceDestroy(stacks, whole);
    whole.interrupt.throwIfAborted();
    printPlans(whole, plans, "text", planOutput(args.format, context));
    if (!args.yes && anyChanges(plans))
      await confirm(`Destroy this in environment "${whole.environment}"?`, context, whole.interrupt);
    const outcomes = await destroyWorkspace(stacks, whole, plans);
    printOutcomes(whole, outcomes, { done: "destroyed", format: args.format }, context.stdout);
    return exitCodeOf(whole, outcomes);
  });
}
