import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { onState } from "../deploy/on-state.ts";
import { exitCodes, type ExitCode } from "../exit.ts";
import { printable } from "../terminal/printable.ts";

export function run(args: Arguments<"state unlock">, context: CommandContext): Promise<ExitCode> {
  return onState("state unlock", args, context, async (state, { env }) => {
    const holders = await state.unlock();
    for (const holder of holders) context.stdout.line(`Freed the lock held by ${printable(holder)}.`);
    if (holders.length === 0) context.stdout.line(`Environment "${env}" is not locked.`);
    return exitCodes.done;
  });
}
