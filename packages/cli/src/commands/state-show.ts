import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { onState } from "../deploy/on-state.ts";
import { printJson } from "../display/json.ts";
import { assignments, formatShown, formatValue } from "../display/values.ts";
import { exitCodes, type ExitCode } from "../exit.ts";
import { printable } from "../terminal/printable.ts";

export function run(args: Arguments<"state show">, context: CommandContext): Promise<ExitCode> {
  const { stdout } = context;
  return onState("state show", args, context, async (state) => {
    const resources = await state.list([args.address]);
    if (args.format === "json")
      printJson(stdout, { resources: resources.map(({ address, id, attributes }) => ({ address, id, attributes })) });
    else
      for (const { address, id, attributes } of resources) {
        const pairs = attributes
          .filter(({ path }) => path !== "id")
          .map(({ path, value }) => [path, formatShown(value)] as const);
        stdout.line(stdout.paint("bold", printable(address)));
        const isHidden = attributes.some(({ path, value }) => path === "id" && value.kind === "secret");
        const shownId = id === undefined && isHidden ? formatShown({ kind: "secret" }) : formatValue(id ?? null);
        for (const line of assignments([["id", shownId], ...pairs])) stdout.line(`    ${line}`);
      }
    return exitCodes.done;
  });
}
