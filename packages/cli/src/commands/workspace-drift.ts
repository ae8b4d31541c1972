import { resultOf } from "@ubx/deploy";
import { workspaceDrift } from "@ubx/deploy/internal";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { exitCodes, UserError, type ExitCode } from "../exit.ts";
import { chooseWorkspace } from "../workspace/choose.ts";
import { printDrifts } from "../workspace/report.ts";
import { exitCodeOf, runOnWorkspace } from "../workspace/run-on-workspace.ts";
import { stacksWithSource } from "../workspace/stored-stacks.ts";

export async function run(args: Arguments<"workspace drift">, context: CommandContext): Promise<ExitCode> {
  const chosen = chooseWorkspace(args, context);
  const withoutInputs = { ...args, input: [], "input-file": [], strict: false };
  const stacks = chosen && stacksWithSource(chosen.workspace, withoutInputs, context, { offline: true });
  if (!chosen || !stacks) return exitCodes.failed;

  return runOnWorkspace(chosen, stacks, context, async (whole) => {
    const outcomes = await workspaceDrift(stacks, whole);
    const found = [...outcomes.keys()].map((label) => resultOf(outcomes, label));
    const code = exitCodeOf(whole, outcomes);
    // A nightly check that looks in the wrong place must not pass for ever.
    if (code === exitCodes.done && found.every((changes) => changes === undefined))
      throw new UserError(`nothing is deployed in environment "${whole.environment}"`, "`ubx env list` shows what is");
    printDrifts(whole, outcomes, args.format, context.stdout);
    return code === exitCodes.done && found.some((changes) => changes?.length) ? exitCodes.changes : code;
  });
}
