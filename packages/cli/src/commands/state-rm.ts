import { existsSync } from "node:fs";
import path from "node:path";
import { parseTarget } from "@ubx/deploy/internal";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { onState, printEdit } from "../deploy/on-state.ts";
import type { ExitCode } from "../exit.ts";

export function run(args: Arguments<"state rm">, context: CommandContext): Promise<ExitCode> {
  const last = args.more.at(-1);
  const directory =
    last !== undefined && !parseTarget(last) && existsSync(path.resolve(context.cwd, last)) ? last : undefined;
  const more = directory === undefined ? args.more : args.more.slice(0, -1);
  return onState("state rm", { ...args, path: directory }, context, async (state) =>
    printEdit(await state.remove([args.address, ...more]), args.format, context),
  );
}
