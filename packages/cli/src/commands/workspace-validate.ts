import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { exitCodes, type ExitCode } from "../exit.ts";
import { chooseWorkspace } from "../workspace/choose.ts";
import { run as validate } from "./validate.ts";

export async function run(args: Arguments<"workspace validate">, context: CommandContext): Promise<ExitCode> {
  const chosen = chooseWorkspace(args, context);
  return chosen ? validate({ ...args, path: chosen.workspace.directory, watch: false }, context) : exitCodes.failed;
}
