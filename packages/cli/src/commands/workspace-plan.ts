import path from "node:path";
import { planWorkspace, writeSavedPlan } from "@ubx/deploy";
import { planWorkspaceToSave, requireRoomForPlan, workspacePlanOf } from "@ubx/deploy/internal";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { compileAllToDeploy } from "../deploy/compile-to-deploy.ts";
import { readRefresh } from "../deploy/run-options.ts";
import { exitCodes, type ExitCode } from "../exit.ts";
import { chooseWorkspace } from "../workspace/choose.ts";
import { anyChanges, printPlans } from "../workspace/report.ts";
import { exitCodeOf, runOnWorkspace } from "../workspace/run-on-workspace.ts";

export async function run(args: Arguments<"workspace plan">, context: CommandContext): Promise<ExitCode> {
  const file = args.out === undefined ? undefined : path.resolve(context.cwd, args.out);
  if (file !== undefined) requireRoomForPlan(file);
  const chosen = chooseWorkspace(args, context);
  const stacks = chosen && (await compileAllToDeploy(chosen.workspace, args, context));
  if (!chosen || !stacks) return exitCodes.failed;

  return runOnWorkspace(chosen, stacks, context, async (whole) => {
    const options = { refresh: readRefresh(args) };
    const toSave = file === undefined ? undefined : await planWorkspaceToSave(stacks, whole, options);
    const plans = toSave ?? (await planWorkspace(stacks, whole, options));
    printPlans(whole, plans, args.format, context.stdout);
    if (file !== undefined && toSave)
      writeSavedPlan(file, workspacePlanOf(chosen.workspace, whole.environment, stacks, toSave));
    const code = exitCodeOf(whole, plans);
    const tellsOfChanges = args["detailed-exitcode"] && anyChanges(plans);
    return code === exitCodes.done && tellsOfChanges ? exitCodes.changes : code;
  });
}
