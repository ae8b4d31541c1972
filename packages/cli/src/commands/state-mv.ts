import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { canonicalAddresses } from "../deploy/addresses.ts";
import { onState, printEdit } from "../deploy/on-state.ts";
import type { ExitCode } from "../exit.ts";

export function run(args: Arguments<"state mv">, context: CommandContext): Promise<ExitCode> {
  const [from = "", to = ""] = canonicalAddresses([args.from, args.to], args, context);
  return onState("state mv", args, context, async (ask) =>
    printEdit(await ask((state, meta, call) => state.move({ meta, from, to }, call)), args.format, context),
  );
}
