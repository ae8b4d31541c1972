import { readFileSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { onState, printEdit } from "../deploy/on-state.ts";
import type { ExitCode } from "../exit.ts";

export async function run(args: Arguments<"state import">, context: CommandContext): Promise<ExitCode> {
  const exported =
    args.file === "-"
      ? await text(context.stdin)
      : new TextDecoder().decode(readFileSync(path.resolve(context.cwd, args.file)));
  return onState("state import", args, context, async (state) =>
    printEdit(await state.import(exported), args.format, context),
  );
}
