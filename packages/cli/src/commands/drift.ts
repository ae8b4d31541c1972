import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { onState } from "../deploy/on-state.ts";
import { readScope } from "../deploy/run-options.ts";
import { printDrift } from "../display/drift.ts";
import { exitCodes, type ExitCode } from "../exit.ts";

export function run(args: Arguments<"drift">, context: CommandContext): Promise<ExitCode> {
  return onState("drift", args, context, async (state) => {
    const found = await state.refresh({ ...readScope(args), save: false });
    printDrift(found, args.format, context.stdout);
    return found.length > 0 ? exitCodes.changes : exitCodes.done;
  });
}
