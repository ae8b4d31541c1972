import type { CheckResult } from "@ubx/checker";
import { compile } from "@ubx/compiler";
import type { Arguments } from "../command-table.ts";
import type { Context } from "../context.ts";
import { canonicalAddresses } from "../deploy/addresses.ts";
import { destroyStack, hasChanges, planDestroy } from "../deploy/operations.ts";
import { confirm, requireSomeoneToAsk } from "../deploy/question.ts";
import { runOnStack } from "../deploy/stack-run.ts";
import { reportingOutcome } from "../display/outcome.ts";
import { planText } from "../display/plan-text.ts";
import { exitCodes, type ExitCode } from "../exit.ts";
import { compileOptions, stackSettings } from "../stack/compile-stack.ts";

/** Errors in the source are no reason not to destroy, so they are not shown. */
function checkedIfSound(args: Arguments<"destroy">, context: Context): CheckResult | undefined {
  const { checked, diagnostics } = compile(compileOptions(args, context));
  const isSound = diagnostics.every(
    ({ severity, code }) => severity !== "error" || code === "policy-violation" || code === "unknown-attribute",
  );
  return isSound ? checked : undefined;
}

export async function run(args: Arguments<"destroy">, context: Context): Promise<ExitCode> {
  const targets = canonicalAddresses(args.target, args, context);
  const settings = stackSettings(args, context);
  if (!settings) return exitCodes.failed;
  if (!args.yes) requireSomeoneToAsk("destroy", context);
  const checked = checkedIfSound(args, context);
  const program = checked?.program;

  return runOnStack({ settings, checked }, context, async (run) => {
    if (!program)
      run.display.report({
        kind: "diagnostic",
        severity: "info",
        message: "the source does not compile, so this goes by state alone",
      });
    const planned = await planDestroy(run, program, targets);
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
