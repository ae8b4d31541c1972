import type { StackOutput } from "@ubx/plugin-sdk/engine";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { applyStack, hasChanges, noteNewEnvironment, planStack, type Planned } from "../deploy/operations.ts";
import { confirm, recallLeftOut, requireSomeoneToAsk } from "../deploy/question.ts";
import type { StackRun } from "../deploy/stack-run.ts";
import { exitCodes, type ExitCode } from "../exit.ts";
import type { CompiledStack } from "../stack/compile-stack.ts";
import { staysWithin } from "../workspace/approval.ts";
import { chooseWorkspace, compileAllToDeploy } from "../workspace/choose.ts";
import { planAll } from "../workspace/planning.ts";
import { printOutcomes, printPlans, printStackPlan } from "../workspace/report.ts";
import { resultOf, resultsOf, type Outcomes } from "../workspace/schedule.ts";
import { runOnWorkspace } from "../workspace/workspace-run.ts";

export async function run(args: Arguments<"workspace apply">, context: CommandContext): Promise<ExitCode> {
  const chosen = chooseWorkspace(args, context);
  const stacks = chosen && (await compileAllToDeploy(chosen.workspace, args, context));
  if (!chosen || !stacks) return exitCodes.failed;
  if (!args.yes) requireSomeoneToAsk("workspace apply", context);
  const options = { targets: [], refresh: args.refresh };

  return runOnWorkspace(chosen, stacks, context, async (whole) => {
    const forPeople = whole.forPeople(args.format);
    const ask = (what: string): Promise<void> =>
      confirm(`Apply ${what} to environment "${whole.environment}"?`, context, whole.interrupts.interrupt);

    async function approveAll(): Promise<Outcomes<Planned>> {
      const plans = await planAll(whole, options);
      whole.interrupts.interrupt.throwIfAborted();
      printPlans(whole, plans, "text", forPeople);
      if (!resultsOf(plans).some(({ plan }) => hasChanges(plan))) return plans;
      for (const stack of whole.stacks.values()) recallLeftOut(stack, context);
      await ask(whole.exitCode(plans) === exitCodes.done ? "this" : "the stacks that have a plan");
      return plans;
    }

    /** A plan made before a stack's producers were applied is never carried out: it is made again, on their outputs. */
    async function planToApply(run: StackRun, stack: CompiledStack, approved: Planned | undefined): Promise<Planned> {
      if (approved && stack.dependencies.length === 0) return approved;
      const planned = await planStack(run, stack, options);
      const { plan } = planned;
      if (!approved) noteNewEnvironment(run, plan);
      if (!hasChanges(plan) || (approved && staysWithin(approved.plan, plan))) return planned;
      await whole.screen.lend(async () => {
        printStackPlan(stack.settings.project, plan, forPeople);
        if (approved) await ask(`this plan for ${stack.settings.project}, which differs from the first,`);
      });
      return planned;
    }

    const approvals = args.yes ? undefined : await approveAll();
    const outcomes = await whole.round<readonly StackOutput[]>({
      after: approvals,
      waitsFor: ({ dependencies }) => dependencies,
      async work(run, stack) {
        const planned = await planToApply(run, stack, approvals && resultOf(approvals, stack.settings.project));
        return (await applyStack(run, planned)).outputs ?? [];
      },
    });
    printOutcomes(whole, outcomes, { done: "applied", format: args.format }, context.stdout);
    return whole.exitCode(outcomes);
  });
}
