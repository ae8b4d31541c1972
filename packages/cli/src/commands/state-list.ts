import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { onState } from "../deploy/on-state.ts";
import { printJson } from "../display/json.ts";
import { exitCodes, type ExitCode } from "../exit.ts";
import { printable } from "../terminal/printable.ts";

export function run(args: Arguments<"state list">, context: CommandContext): Promise<ExitCode> {
  return onState("state list", args, context, async (state) => {
    const resources = await state.list();
    // This warns if the list is empty only because the state was left in another place.
    if (resources.length === 0) await state.outputs();
    if (args.format === "json")
      printJson(context.stdout, { resources: resources.map(({ address, id }) => ({ address, id })) });
    else for (const { address } of resources) context.stdout.line(printable(address));
    return exitCodes.done;
  });
}
