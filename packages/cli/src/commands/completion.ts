import { completionScript, shells } from "../command-line/complete.ts";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { exitCodes, UserError, type ExitCode } from "../exit.ts";

export function run(args: Arguments<"completion">, { env, stdout }: CommandContext): ExitCode {
  const wanted = args.shell ?? (env.SHELL?.endsWith("zsh") ? "zsh" : "bash");
  const shell = shells.find((known) => known === wanted);
  if (!shell) throw new UserError(`there is no completion for "${wanted}"`, `choose one of: ${shells.join(", ")}`);
  stdout.line(completionScript(shell));
  return exitCodes.done;
}
