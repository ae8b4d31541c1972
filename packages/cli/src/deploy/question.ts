import { createInterface } from "node:readline";
import type { Findings } from "@ubx/compiler";
import { InterruptedError } from "@ubx/deploy";
import type { CommandContext, Output } from "../context.ts";
import { UserError } from "../exit.ts";
import { printFindings } from "../stack/compile-stack.ts";

/** Refuses at the start, rather than after the plan. */
export function requireSomeoneToAsk(command: string, { stdin }: CommandContext): void {
  if (!stdin.isTTY)
    throw new UserError(
      `${command} asks before it changes anything, and there is no terminal to ask on`,
      "add --yes to go ahead without the question",
    );
}

/** Where a plan goes before its question. With `--format json`, stdout is for the result alone. */
export function planOutput(format: string, { stdout, stderr }: CommandContext): Output {
  return format === "json" ? stderr : stdout;
}

/** An attribute that is left out shows in no plan, so its warning is repeated just above the question. */
export function recallLeftOut(findings: Findings, context: CommandContext): void {
  const diagnostics = findings.diagnostics.filter(({ code }) => code === "unknown-attribute");
  printFindings({ ...findings, diagnostics }, {}, context);
}

/** It returns only if the answer is yes. */
export async function confirm(
  question: string,
  { stdin, stderr }: CommandContext,
  interrupt: AbortSignal,
): Promise<void> {
  stderr.write(`${stderr.paint("bold", question)} Type yes to go ahead: `);
  // The terminal stays in its ordinary mode, so Ctrl-C is still a signal.
  const lines = createInterface({ input: stdin, terminal: false, signal: interrupt });
  const answer = await new Promise<string | undefined>((resolve) =>
    lines.once("line", resolve).once("close", () => resolve(undefined)),
  );
  lines.close();
  if (answer === undefined) stderr.line();
  if (interrupt.aborted) throw new InterruptedError();
  if (!/^y(es)?$/i.test(answer?.trim() ?? "")) throw new UserError("cancelled; nothing was changed");
}
