import { dispatch } from "./command-line/dispatch.ts";
import { implementations, isCommandName } from "./command-table.ts";
import type { CommandContext } from "./context.ts";
import { exitCodes, type ExitCode } from "./exit.ts";
import { failureLines } from "./failure.ts";
import { version } from "./version.ts";

async function answer([first = "help", ...rest]: readonly string[], context: CommandContext): Promise<ExitCode> {
  // A script may pass a command of two words as one, as in `ubx "$command"`.
  const words = [...(isCommandName(first) ? first.split(" ") : [first]), ...rest];
  const own = words.includes("--") ? words.slice(0, words.indexOf("--")) : words;
  if (first === "--version" || first === "-v" || first === "version") {
    context.stdout.line(version);
  } else if (first === "--get-yargs-completions") {
    const { completions } = await import("./command-line/complete.ts");
    for (const offer of completions(words, context.cwd)) context.stdout.line(offer);
  } else if (first === "help" || own.includes("--help") || own.includes("-h")) {
    const { help } = await import("./command-line/help.ts");
    const topic = own.slice(first === "help" ? 1 : 0).filter((word) => !word.startsWith("-"));
    context.stdout.line(await help(topic, context.stdout.columns));
  } else {
    return dispatch(words, async (name, args) => (await implementations[name]()).run(args, context));
  }
  return exitCodes.done;
}

export function reportFailure(error: unknown, { stderr }: CommandContext): void {
  stderr.line(failureLines(error, stderr.paint).join("\n"));
}

/** Runs the words after `ubx`, and gives the exit code. It never throws. */
export async function run(words: readonly string[], context: CommandContext): Promise<ExitCode> {
  try {
    return await answer(words, context);
  } catch (error) {
    reportFailure(error, context);
    return exitCodes.failed;
  }
}
