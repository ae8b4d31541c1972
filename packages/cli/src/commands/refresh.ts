import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { canonicalAddresses } from "../deploy/addresses.ts";
import { onState } from "../deploy/on-state.ts";
import { confirm, requireSomeoneToAsk } from "../deploy/question.ts";
import { printDrift } from "../display/drift.ts";
import { exitCodes, type ExitCode } from "../exit.ts";

export function run(args: Arguments<"refresh">, context: CommandContext): Promise<ExitCode> {
  const targets = canonicalAddresses(args.target, args, context);
  if (!args.yes) requireSomeoneToAsk("refresh", context);
  return onState("refresh", args, context, async (ask, { meta: { env }, interrupts }) => {
    const read = (save: boolean) => ask((state, meta, call) => state.refresh({ meta, targets, save }, call));
    const seen = args.yes ? [] : await read(false);
    if (seen.length > 0) {
      printDrift(seen, "text", context.stderr);
      await confirm(`Write this into the state of environment "${env}"?`, context, interrupts.interrupt);
    }
    const found = await read(true);
    if (args.format === "json" || seen.length === 0) printDrift(found, args.format, context.stdout);
    if (args.format === "text") context.stdout.line("State is up to date.");
    return exitCodes.done;
  });
}
