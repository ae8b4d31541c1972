import path from "node:path";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { canonicalAddresses } from "../deploy/addresses.ts";
import { hasChanges, noteNewEnvironment, planStack } from "../deploy/operations.ts";
import { newSealSalt, savePlan, warnIfUnsealed } from "../deploy/saved-plan.ts";
import { compileToDeploy } from "../deploy/provider-versions.ts";
import { runOnStack, stateService } from "../deploy/stack-run.ts";
import { planJson, printJson } from "../display/json.ts";
import { planMarkdown } from "../display/markdown.ts";
import { planText } from "../display/plan-text.ts";
import { exitCodes, type ExitCode } from "../exit.ts";

export async function run(args: Arguments<"plan">, context: CommandContext): Promise<ExitCode> {
  const options = {
    targets: canonicalAddresses(args.target, args, context),
    replace: canonicalAddresses(args.replace, args, context),
    refresh: args.refresh,
    sealSalt: args.out === undefined ? undefined : newSealSalt(),
  };
  const stack = await compileToDeploy(args, context);
  if (!stack) return exitCodes.failed;
  const { stdout } = context;

  return runOnStack(stack, context, async (run) => {
    if (args.out !== undefined) stateService(run, "plan --out");
    const { plan } = await planStack(run, stack, options);
    noteNewEnvironment(run, plan);

    if (args.format === "json") printJson(stdout, planJson(plan));
    else stdout.write(args.format === "markdown" ? planMarkdown(plan, run.meta) : planText(plan, stdout.paint));
    if (args.out !== undefined) {
      savePlan(path.resolve(context.cwd, args.out), stack, options, plan);
      warnIfUnsealed(run, stack, plan);
    }
    return args["detailed-exitcode"] && hasChanges(plan) ? exitCodes.changes : exitCodes.done;
  });
}
