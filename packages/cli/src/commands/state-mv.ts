import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { onState, printEdit } from "../deploy/on-state.ts";
import type { ExitCode } from "../exit.ts";

export function run(args: Arguments<"state mv">, context: CommandContext): Promise<ExitCode> {
  return onState("state mv", args, context, async (state) =>
    printEdit(await state.move(args.from, args.to), args.format, context),
  );
}
