import type { StackOutput } from "@ubx/plugin-sdk/engine";
import type { Context } from "../context.ts";
import { inAddressOrder } from "../deploy/operations.ts";
import { tally } from "./actions.ts";
import { changeJson, outputsJson, printJson } from "./json.ts";
import { formatDuration, type Display } from "./progress.ts";
import { outputLines } from "./values.ts";

export interface Reporting {
  readonly title: "Apply" | "Destroy";
  readonly format: "text" | "json";
  readonly display: Display;
}

/** Runs `work`, and prints what it changed, whether or not it gets to its end. */
export async function reportingOutcome(
  { title, format, display }: Reporting,
  { stdout }: Context,
  work: () => Promise<readonly StackOutput[] | undefined>,
): Promise<void> {
  const started = performance.now();
  const print = (success: boolean, outputs: readonly StackOutput[]): void => {
    const changes = inAddressOrder(display.finished);
    if (format === "json")
      return printJson(stdout, { success, changes: changes.map(changeJson), outputs: outputsJson(outputs) });
    const verdict = `${title} ${success ? "complete in" : "stopped after"} ${formatDuration(performance.now() - started)}`;
    stdout.line(stdout.paint(success ? "green" : "red", `${verdict}: ${tally(changes, "done") || "no changes"}.`));
    if (outputs.length > 0)
      stdout.line(["", "Outputs:", ...outputLines(outputs).map((line) => `  ${line}`)].join("\n"));
  };
  const outputs = await work().catch((error: unknown) => {
    print(false, []);
    throw error;
  });
  print(true, outputs ?? []);
}
