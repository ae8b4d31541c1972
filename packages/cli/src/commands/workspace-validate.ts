import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { compileChanged } from "../diff/changed-since.ts";
import { exitCodes, UserError, type ExitCode } from "../exit.ts";
import type { StackChooser } from "../validate/validation.ts";
import { chooseWorkspace } from "../workspace/choose.ts";
import { run as validate } from "./validate.ts";

export async function run(args: Arguments<"workspace validate">, context: CommandContext): Promise<ExitCode> {
  const chosen = chooseWorkspace(args, context);
  if (!chosen) return exitCodes.failed;
  const ref = args["changed-since"];
  if (ref !== undefined && args.stack !== undefined)
    throw new UserError("--changed-since and --stack exclude each other");
  const changed: StackChooser | undefined =
    ref === undefined ? undefined : (workspace, options) => compileChanged(workspace, options, ref, context);
  return validate({ ...args, path: chosen.workspace.directory, watch: false }, context, changed);
}
