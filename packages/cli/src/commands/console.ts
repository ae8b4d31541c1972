import { createInterface } from "node:readline";
import type { CheckResult } from "@ubx/checker";
import { evaluateText } from "@ubx/compiler";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { exitCodes, type ExitCode } from "../exit.ts";
import { compileStack } from "../stack/compile-stack.ts";
import { printable } from "../terminal/printable.ts";

/** Prints one line, and says whether it is no error. */
function answer(checked: CheckResult, line: string, { stdout }: CommandContext): boolean {
  if (/^\s*($|#|\/\/)/.test(line)) {
    stdout.line();
    return true;
  }
  const { shown, error } = evaluateText(checked, line);
  if (error)
    stdout.line(
      `${stdout.paint("red", "error:")} ${printable([error.message, error.help].filter(Boolean).join("; "))}`,
    );
  else stdout.line(printable(shown));
  return !error;
}

async function converse(checked: CheckResult, context: CommandContext): Promise<ExitCode> {
  const terminal = createInterface({ input: context.stdin, output: context.stdout.stream, prompt: "> " });
  let code: ExitCode = exitCodes.done;
  terminal.on("SIGINT", () => {
    if (terminal.line === "") {
      code = exitCodes.interrupted;
      terminal.close();
    } else {
      // As in a shell, Ctrl-C first drops what has been typed: go to the line's end, and delete to its start.
      for (const name of ["e", "u"]) terminal.write(null, { ctrl: true, name });
    }
  });
  let open = true;
  terminal.on("close", () => (open = false));
  terminal.prompt();
  for await (const line of terminal) {
    if (line.trim() === "exit") break;
    if (line.trim() !== "") answer(checked, line, context);
    if (open) terminal.prompt();
  }
  if (open) terminal.close();
  else context.stdout.line();
  return code;
}

export async function run(args: Arguments<"console">, context: CommandContext): Promise<ExitCode> {
  const stack = compileStack(args, context, { allowEmpty: true });
  if (!stack) return exitCodes.failed;
  if (context.stdin.isTTY && context.stdout.isTerminal) {
    context.stderr.line(
      `Expressions are read in ${stack.settings.project}, for ${stack.settings.environment}. Ctrl-D leaves.`,
    );
    return converse(stack.checked, context);
  }
  let failed = false;
  for await (const line of createInterface({ input: context.stdin, crlfDelay: Infinity })) {
    if (!answer(stack.checked, line, context)) failed = true;
  }
  return failed ? exitCodes.failed : exitCodes.done;
}
