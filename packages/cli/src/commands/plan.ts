import path from "node:path";
import { hasChanges, writeSavedPlan } from "@ubx/deploy";
import { requireRoomForPlan } from "@ubx/deploy/internal";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { compileToDeploy } from "../deploy/compile-to-deploy.ts";
import { runOnStack } from "../deploy/run-on-stack.ts";
import { readRefresh, readScope } from "../deploy/run-options.ts";
import { printPlan } from "../display/print-plan.ts";
import { exitCodes, type ExitCode } from "../exit.ts";

export async function run(args: Arguments<"plan">, context: CommandContext): Promise<ExitCode> {
  const options = { ...readScope(args), replace: args.replace, refresh: readRefresh(args) };
  if (args.out !== undefined) requireRoomForPlan(path.resolve(context.cwd, args.out));
  const stack = await compileToDeploy(args, context);
  if (!stack) return exitCodes.failed;

  return runOnStack(stack, args, context, async (run, _, display) => {
    const saving = args.out === undefined ? undefined : { file: args.out, ...(await run.planToSave(options)) };
    const { plan } = saving ?? (await run.plan(options));
    run.noteNewEnvironment(plan);

    printPlan(plan, run.meta, args.format, context.stdout);
    if (saving) writeSavedPlan(path.resolve(context.cwd, saving.file), saving.saved);
    if (saving?.uncomparedInputs.length)
      display.say(
        "warning",
        `the saved plan cannot tell whether these secret inputs change: ${saving.uncomparedInputs.join(", ")}. Set UBX_PASSPHRASE to have them compared`,
      );
    return args["detailed-exitcode"] && hasChanges(plan) ? exitCodes.changes : exitCodes.done;
  });
}
