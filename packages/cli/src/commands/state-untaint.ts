import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { onState, printEdit } from "../deploy/on-state.ts";
import type { ExitCode } from "../exit.ts";

export function run(args: Arguments<"state untaint">, context: CommandContext): Promise<ExitCode> {
  return onState("state untaint", args, context, async (state) =>
    printEdit(await state.untaint([args.address]), args.format, context, "untainted"),
  );
}
