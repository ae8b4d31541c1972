import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { onState } from "../deploy/on-state.ts";
import { exitCodes, type ExitCode } from "../exit.ts";

export function run(args: Arguments<"state export">, context: CommandContext): Promise<ExitCode> {
  return onState("state export", args, context, async (state) => {
    context.stdout.write(await state.export());
    return exitCodes.done;
  });
}
