import path from "node:path";
import { hasChanges, readSavedPlan, type Plan } from "@ubx/deploy";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { compileToDeploy } from "../deploy/compile-to-deploy.ts";
import { confirm, planOutput, recallLeftOut, requireSomeoneToAsk } from "../deploy/question.ts";
import { runOnStack } from "../deploy/run-on-stack.ts";
import { readRefresh, readScope } from "../deploy/run-options.ts";
import { printJson } from "../display/json.ts";
import { reportingOutcome } from "../display/outcome.ts";
import { planText } from "../display/plan-text.ts";
import { exitCodes, UserError, type ExitCode } from "../exit.ts";
import { compileStack } from "../stack/compile-stack.ts";
import { printable } from "../terminal/printable.ts";

async function dryRun(args: Arguments<"apply">, context: CommandContext): Promise<ExitCode> {
  const stack = compileStack(args, context);
  if (!stack) return exitCodes.failed;
  return runOnStack(stack, args, context, async (run) => {
    await run.compile(stack.checked.program);
    const directory = path.relative(context.cwd, path.join(stack.settings.directory, ".ubx"));
    if (args.format === "json") printJson(context.stdout, { directory });
    else
      context.stdout.line(
        `Compiled to ${printable(directory)}${path.sep} for environment ${run.meta.env}. Nothing was deployed.`,
      );
    return exitCodes.done;
  });
}

export async function run(args: Arguments<"apply">, context: CommandContext): Promise<ExitCode> {
  const options = { ...readScope(args), replace: args.replace, refresh: readRefresh(args) };
  const choosesSteps = options.refresh !== undefined || [...args.target, ...args.exclude, ...args.replace].length > 0;
  if (args.plan !== undefined && (args["dry-run"] || choosesSteps))
    throw new UserError(
      "a saved plan is applied as it is, so --plan excludes --dry-run, --refresh, --no-refresh, --target, --exclude and --replace",
    );
  if (args["dry-run"]) return dryRun(args, context);

  const saved = args.plan === undefined ? undefined : readSavedPlan(path.resolve(context.cwd, args.plan));
  const stack = await compileToDeploy({ ...args, env: args.env ?? (context.env.UBX_ENV || saved?.env) }, context);
  if (!stack) return exitCodes.failed;
  const asks = !args.yes && !saved;
  if (asks) requireSomeoneToAsk("apply", context);

  return runOnStack(stack, args, context, async (run, interrupt) => {
    const planned = await (saved ? run.planAgain(saved) : run.plan(options));
    const reporting = { title: "Apply" as const, format: args.format, run, plan: planned.plan };
    const review = async (plan: Plan): Promise<void> => {
      const forPeople = planOutput(args.format, context);
      forPeople.line(planText((reporting.plan = plan), forPeople.paint));
      run.noteNewEnvironment(plan);
      // A plan without changes may still alter settings that only state holds, so it is applied, but needs no consent.
      if (!asks || !hasChanges(plan)) return;
      recallLeftOut(stack, context);
      await confirm(`Apply this to environment "${run.meta.env}"?`, context, interrupt);
    };
    await review(planned.plan);
    await reportingOutcome(reporting, context, () => run.apply(planned, saved ? undefined : review));
    return exitCodes.done;
  });
}
