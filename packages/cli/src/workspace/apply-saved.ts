import path from "node:path";
import { applyCheckedPlans, checkWorkspacePlan, readWorkspacePlan, requireSameWorkspace } from "@ubx/deploy/internal";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { compileAllToDeploy } from "../deploy/compile-to-deploy.ts";
import { planOutput } from "../deploy/question.ts";
import { readRefresh } from "../deploy/run-options.ts";
import { exitCodes, UserError, type ExitCode } from "../exit.ts";
import type { Chosen } from "./choose.ts";
import { printNotApplied, printOutcomes, printPlans } from "./report.ts";
import { exitCodeOf, runOnWorkspace } from "./run-on-workspace.ts";

/** `workspace apply --plan`. The file says which stacks and which environment, and no question is asked. */
export async function applySavedPlan(
  file: string,
  chosen: Chosen,
  args: Arguments<"workspace apply">,
  context: CommandContext,
): Promise<ExitCode> {
  if (readRefresh(args) !== undefined || args.stack !== undefined || args["changed-since"])
    throw new UserError(
      "a saved plan is applied as it is, so --plan excludes --stack, --changed-since, --refresh and --no-refresh",
    );
  const saved = readWorkspacePlan(path.resolve(context.cwd, file));
  requireSameWorkspace(saved, chosen.workspace, args.env ?? (context.env.UBX_ENV || saved.env));
  // The stacks that the plan leaves out need not have their inputs, or even compile.
  const only = new Set(saved.stacks.map(({ name }) => name));
  const stacks = await compileAllToDeploy(chosen.workspace, { ...args, env: saved.env, only }, context);
  if (!stacks) return exitCodes.failed;

  return runOnWorkspace({ ...chosen, environment: saved.env }, stacks, context, async (whole) => {
    const checked = await checkWorkspacePlan(stacks, whole, saved);
    whole.interrupt.throwIfAborted();
    if (exitCodeOf(whole, checked) !== exitCodes.done) {
      printNotApplied(whole, checked, args.format, context.stdout);
      return exitCodes.failed;
    }
    printPlans(whole, checked, "text", planOutput(args.format, context));
    const outcomes = await applyCheckedPlans(stacks, whole, checked);
    printOutcomes(whole, outcomes, { done: "applied", format: args.format }, context.stdout);
    return exitCodeOf(whole, outcomes);
  });
}
