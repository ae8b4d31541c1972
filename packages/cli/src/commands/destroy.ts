import { compile } from "@ubx/compiler";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { canonicalAddresses } from "../deploy/addresses.ts";
import { destroyStack, hasChanges, planDestroy } from "../deploy/operations.ts";
import { confirm, requireSomeoneToAsk } from "../deploy/question.ts";
import { runOnStack } from "../deploy/stack-run.ts";
import { reportingOutcome } from "../display/outcome.ts";
import { planText } from "../display/plan-text.ts";
import { exitCodes, type ExitCode } from "../exit.ts";
import { checkedIfSound, compileOptions, stackSettings } from "../stack/compile-stack.ts";

export async function run(args: Arguments<"destroy">, context: CommandContext): Promise<ExitCode> {
  const targets = canonicalAddresses(args.target, args, context);
  const settings = stackSettings(args, context);
  if (!settings) return exitCodes.failed;
  if (!args.yes) requireSomeoneToAsk("destroy", context);
  const checked = checkedIfSound(compile(compileOptions(args, context)));

  return runOnStack({ settings, checked }, context, async (run) => {
    const planned = await planDestroy(run, checked?.program, targets);
    const { plan } = planned;
    const isEmpty = plan !== undefined && !hasChanges(plan);
    const forPeople = args.format === "json" ? context.stderr : context.stdout;
    if (plan)
      forPeople.line(
        isEmpty ? `Nothing to destroy in environment "${run.meta.env}".\n` : planText(plan, forPeople.paint),
      );
    if (!args.yes && !isEmpty) {
      const what = plan ? "this" : targets.join(", ") || "everything";
      await confirm(`Destroy ${what} in environment "${run.meta.env}"?`, context, run.interrupts.interrupt);
    }
    await reportingOutcome(
      { title: "Destroy", format: args.format, display: run.display, plan },
      context,
      async () => void (await destroyStack(run, planned)),
    );
    return exitCodes.done;
  });
}
