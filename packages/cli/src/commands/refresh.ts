import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { onState } from "../deploy/on-state.ts";
import { confirm, requireSomeoneToAsk } from "../deploy/question.ts";
import { readScope } from "../deploy/run-options.ts";
import { printDrift } from "../display/drift.ts";
import { exitCodes, type ExitCode } from "../exit.ts";

export function run(args: Arguments<"refresh">, context: CommandContext): Promise<ExitCode> {
  if (!args.yes) requireSomeoneToAsk("refresh", context);
  return onState("refresh", args, context, async (state, { env }, interrupt) => {
    const read = (save: boolean) => state.refresh({ ...readScope(args), save });
    const seen = args.yes ? [] : await read(false);
    if (seen.length > 0) {
      printDrift(seen, "text", context.stderr);
      await confirm(`Write this into the state of environment "${env}"?`, context, interrupt);
    }
    const found = await read(true);
    if (args.format === "json" || seen.length === 0) printDrift(found, args.format, context.stdout);
    if (args.format === "text") context.stdout.line("State is up to date.");
    return exitCodes.done;
  });
}
