import { compile } from "@ubx/compiler";
import { hasChanges, stackToDestroy } from "@ubx/deploy";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { confirm, planOutput, requireSomeoneToAsk } from "../deploy/question.ts";
import { runOnStack } from "../deploy/run-on-stack.ts";
import { readScope } from "../deploy/run-options.ts";
import { reportingOutcome } from "../display/outcome.ts";
import { planText } from "../display/plan-text.ts";
import { exitCodes, type ExitCode } from "../exit.ts";
import { compileOptions, stackSettings } from "../stack/compile-stack.ts";

export async function run(args: Arguments<"destroy">, context: CommandContext): Promise<ExitCode> {
  const settings = stackSettings(args, context);
  if (!settings) return exitCodes.failed;
  if (!args.yes) requireSomeoneToAsk("destroy", context);
  const stack = stackToDestroy(settings, compile(compileOptions(args, context)));

  return runOnStack(stack, args, context, async (run, interrupt) => {
    const planned = await run.planDestroy(readScope(args));
    const { plan } = planned;
    const isEmpty = plan !== undefined && !hasChanges(plan);
    const forPeople = planOutput(args.format, context);
    if (plan)
      forPeople.line(
        isEmpty ? `Nothing to destroy in environment "${run.meta.env}".\n` : planText(plan, forPeople.paint),
      );
    if (!args.yes && !isEmpty) {
      const what = plan ? "this" : planned.request.targets.join(", ") || "everything";
      await confirm(`Destroy ${what} in environment "${run.meta.env}"?`, context, interrupt);
    }
    await reportingOutcome(
      { title: "Destroy", format: args.format, run, plan },
      context,
      async () => void (await run.destroy(planned)),
    );
    return exitCodes.done;
  });
}
