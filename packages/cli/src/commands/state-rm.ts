import { existsSync } from "node:fs";
import path from "node:path";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { canonicalAddresses, readAddress } from "../deploy/addresses.ts";
import { onState, printEdit } from "../deploy/on-state.ts";
import type { ExitCode } from "../exit.ts";

export function run(args: Arguments<"state rm">, context: CommandContext): Promise<ExitCode> {
  const last = args.more.at(-1);
  const directory =
    last !== undefined && !readAddress(last) && existsSync(path.resolve(context.cwd, last)) ? last : undefined;
  const targets = canonicalAddresses(
    [args.address, ...(directory === undefined ? args.more : args.more.slice(0, -1))],
    { path: directory },
    context,
  );
  return onState("state rm", { ...args, path: directory }, context, async (ask) =>
    printEdit(await ask((state, meta, call) => state.remove({ meta, targets }, call)), args.format, context),
  );
}
