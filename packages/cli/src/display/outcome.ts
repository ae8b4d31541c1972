import type { Plan, StackOutput, StackRun } from "@ubx/deploy";
import { changeJson } from "@ubx/deploy/internal";
import type { CommandContext } from "../context.ts";
import { tally } from "./actions.ts";
import { outputsJson, printJson } from "./json.ts";
import { formatDuration } from "./progress.ts";
import { outputLines } from "./values.ts";

export interface Reporting {
  readonly title: "Apply" | "Destroy";
  readonly format: "text" | "json";
  readonly run: Pick<StackRun, "finished">;
  /** Absent if the engine could not say beforehand. It is read once the work has ended. */
  readonly plan: Plan | undefined;
}

/** Runs `work`, and prints what it changed, whether or not it gets to its end. */
export async function reportingOutcome(
  reporting: Reporting,
  { stdout }: CommandContext,
  work: () => Promise<readonly StackOutput[] | undefined>,
): Promise<void> {
  const started = performance.now();
  const print = (success: boolean, outputs: readonly StackOutput[]): void => {
    const { title, format, run, plan } = reporting;
    const changes = run.finished;
    if (format === "json")
      return printJson(stdout, { success, changes: changes.map(changeJson), outputs: outputsJson(outputs) });
    const verdict = `${title} ${success ? "complete in" : "stopped after"} ${formatDuration(performance.now() - started)}`;
    // A plugin need not report its steps, so its silence means "no changes" only after a plan that had none.
    const wasEmpty = plan?.changes.length === 0 && !plan.summary;
    const counts = tally(changes, "done") || (wasEmpty ? "no changes" : "");
    stdout.line(stdout.paint(success ? "green" : "red", `${verdict}${counts && `: ${counts}`}.`));
    if (outputs.length > 0)
      stdout.line(["", "Outputs:", ...outputLines(outputs).map((line) => `  ${line}`)].join("\n"));
  };
  const outputs = await work().catch((error: unknown) => {
    print(false, []);
    throw error;
  });
  print(true, outputs ?? []);
}
