import { applyWorkspace, planWorkspace, type Plan } from "@ubx/deploy";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { compileAllToDeploy } from "../deploy/compile-to-deploy.ts";
import { confirm, planOutput, recallLeftOut, requireSomeoneToAsk } from "../deploy/question.ts";
import { readRefresh } from "../deploy/run-options.ts";
import { exitCodes, type ExitCode } from "../exit.ts";
import { applySavedPlan } from "../workspace/apply-saved.ts";
import { chooseWorkspace } from "../workspace/choose.ts";
import { anyChanges, printOutcomes, printPlans, printStackPlan } from "../workspace/report.ts";
import { exitCodeOf, runOnWorkspace } from "../workspace/run-on-workspace.ts";

export async function run(args: Arguments<"workspace apply">, context: CommandContext): Promise<ExitCode> {
  const chosen = chooseWorkspace(args, context);
  if (chosen && args.plan !== undefined) return applySavedPlan(args.plan, chosen, args, context);
  const stacks = chosen && (await compileAllToDeploy(chosen.workspace, args, context));
  if (!chosen || !stacks) return exitCodes.failed;
  if (!args.yes) requireSomeoneToAsk("workspace apply", context);
  const refresh = readRefresh(args);
  const forPeople = planOutput(args.format, context);

  return runOnWorkspace(chosen, stacks, context, async (whole) => {
    const ask = (what: string): Promise<void> =>
      confirm(`Apply ${what} to environment "${whole.environment}"?`, context, whole.interrupt);

    const approved = args.yes ? undefined : await planWorkspace(stacks, whole, { refresh });
    if (approved) {
      whole.interrupt.throwIfAborted();
      printPlans(whole, approved, "text", forPeople);
    }
    if (approved && anyChanges(approved)) {
      for (const stack of stacks.values()) recallLeftOut(stack, context);
      await ask(exitCodeOf(whole, approved) === exitCodes.done ? "this" : "the stacks that have a plan");
    }

    const review = (label: string, plan: Plan): Promise<void> =>
      whole.screen.lend(async () => {
        printStackPlan(label, plan, forPeople);
        if (approved) await ask(`this plan for ${label}, which differs from the first,`);
      });
    const outcomes = await applyWorkspace(stacks, whole, { refresh, approved, review });
    printOutcomes(whole, outcomes, { done: "applied", format: args.format }, context.stdout);
    return exitCodeOf(whole, outcomes);
  });
}
