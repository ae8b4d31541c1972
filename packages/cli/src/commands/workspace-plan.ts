import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { hasChanges } from "../deploy/operations.ts";
import { exitCodes, type ExitCode } from "../exit.ts";
import { chooseWorkspace, compileAllToDeploy } from "../workspace/choose.ts";
import { planAll } from "../workspace/planning.ts";
import { printPlans } from "../workspace/report.ts";
import { resultsOf } from "../workspace/schedule.ts";
import { runOnWorkspace } from "../workspace/workspace-run.ts";

export async function run(args: Arguments<"workspace plan">, context: CommandContext): Promise<ExitCode> {
  const chosen = chooseWorkspace(args, context);
  const stacks = chosen && (await compileAllToDeploy(chosen.workspace, args, context));
  if (!chosen || !stacks) return exitCodes.failed;

  return runOnWorkspace(chosen, stacks, context, async (whole) => {
    const plans = await planAll(whole, { targets: [], refresh: args.refresh });
    printPlans(whole, plans, args.format, context.stdout);
    const code = whole.exitCode(plans);
    const tellsOfChanges = args["detailed-exitcode"] && resultsOf(plans).some(({ plan }) => hasChanges(plan));
    return code === exitCodes.done && tellsOfChanges ? exitCodes.changes : code;
  });
}
