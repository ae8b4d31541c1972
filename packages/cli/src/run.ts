import { findCommand } from "./command-line/find-command.ts";
import { parseArguments } from "./command-line/parse-arguments.ts";
import { implementations, type CommandName } from "./command-table.ts";
import type { CommandContext } from "./context.ts";
import { exitCodes, type ExitCode } from "./exit.ts";
import { failureLines } from "./failure.ts";
import { version } from "./version.ts";

async function runCommand<Name extends CommandName>(name: Name, words: readonly string[], context: CommandContext) {
  const args = parseArguments(name, words);
  const implementation = await implementations[name]();
  return implementation.run(args, context);
}

async function dispatch(words: readonly string[], context: CommandContext): Promise<ExitCode> {
  const [first] = words;
  if (first === "--version" || first === "-v" || first === "version") {
    context.stdout.line(version);
    return exitCodes.done;
  }
  const own = words.includes("--") ? words.slice(0, words.indexOf("--")) : words;
  if (first === undefined || first === "help" || own.includes("--help") || own.includes("-h")) {
    const { help } = await import("./command-line/help.ts");
    const topic = own.slice(first === "help" ? 1 : 0).filter((word) => !word.startsWith("-"));
    context.stdout.line(await help(topic, context.stdout.columns));
    return exitCodes.done;
  }
  const { name, rest } = findCommand(words);
  return runCommand(name, rest, context);
}

export function reportFailure(error: unknown, { stderr }: CommandContext): void {
  stderr.line(failureLines(error, stderr.paint).join("\n"));
}

/** Runs the words after `ubx`, and gives the exit code. It never throws. */
export async function run(words: readonly string[], context: CommandContext): Promise<ExitCode> {
  try {
    return await dispatch(words, context);
  } catch (error) {
    reportFailure(error, context);
    return exitCodes.failed;
  }
}
