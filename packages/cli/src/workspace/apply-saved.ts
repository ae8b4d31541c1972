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
  if (readRefresh(args) !== undefined || args.stack !== undefined)
    throw new UserError("a saved plan is applied as it is, so --plan excludes --stack, --refresh and --no-refresh");
  const saved = readWorkspacePlan(path.resolve(context.cwd, file));
  requireSameWorkspace(saved, chosen.workspace, args.env ?? (context.env.UBX_ENV || saved.env));
  const labels = saved.stacks.map(({ name }) => name);
  // A plan for one stack does not need the inputs of the others.
  const stack = labels.length === 1 && saved.left_out.length > 0 ? labels[0] : undefined;
  const compiled = await compileAllToDeploy(chosen.workspace, { ...args, env: saved.env, stack }, context);
  if (!compiled) return exitCodes.failed;
  const stacks = new Map([...compiled].filter(([label]) => labels.includes(label)));

  return runOnWorkspace(chosen, stacks, context, async (whole) => {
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
