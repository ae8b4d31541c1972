import { resultOf } from "@ubx/deploy";
import { workspaceOutputs } from "@ubx/deploy/internal";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { outputsJson } from "../display/json.ts";
import { exitCodes, type ExitCode } from "../exit.ts";
import { chooseWorkspace } from "../workspace/choose.ts";
import { allOutputLines } from "../workspace/report.ts";
import { exitCodeOf, runOnWorkspace } from "../workspace/run-on-workspace.ts";
import { storedStacks } from "../workspace/stored-stacks.ts";
import { printAsJson } from "../workspace/summary.ts";

export async function run(args: Arguments<"workspace output">, context: CommandContext): Promise<ExitCode> {
  const chosen = chooseWorkspace(args, context);
  const stacks = chosen && storedStacks(chosen.workspace, args, context);
  if (!chosen || !stacks) return exitCodes.failed;
  const { stdout, stderr } = context;

  return runOnWorkspace(chosen, stacks, context, async (whole) => {
    const outcomes = await workspaceOutputs(stacks, whole, { showSecrets: args["show-secrets"] });
    const absent = [...outcomes].flatMap(([label, one]) => (one.status === "done" && !one.result ? label : []));
    if (absent.length > 0) stderr.line(`Not deployed in environment "${whole.environment}": ${absent.join(", ")}.`);
    if (args.format === "text") for (const line of allOutputLines(outcomes)) stdout.line(line);
    else
      printAsJson(whole, outcomes, stdout, (label) =>
        outcomes.get(label)?.status === "done"
          ? { deployed: !absent.includes(label), outputs: outputsJson(resultOf(outcomes, label) ?? []) }
          : undefined,
      );
    return exitCodeOf(whole, outcomes);
  });
}
