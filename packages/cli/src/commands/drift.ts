import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { canonicalAddresses } from "../deploy/addresses.ts";
import { onState } from "../deploy/on-state.ts";
import { printDrift } from "../display/drift.ts";
import { exitCodes, type ExitCode } from "../exit.ts";

export function run(args: Arguments<"drift">, context: CommandContext): Promise<ExitCode> {
  const targets = canonicalAddresses(args.target, args, context);
  return onState("drift", args, context, async (ask) => {
    const found = await ask((state, meta, call) => state.refresh({ meta, targets, save: false }, call));
    printDrift(found, args.format, context.stdout);
    return found.length > 0 ? exitCodes.changes : exitCodes.done;
  });
}
