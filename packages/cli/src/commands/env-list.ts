import path from "node:path";
import { CompileCache, listEnvironments, loadSettings, type SettingsOptions } from "@ubx/compiler";
import { findEnvironments } from "@ubx/deploy/internal";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { withInterrupts } from "../deploy/interrupts.ts";
import { deployContext } from "../deploy/run-on-stack.ts";
import { printEnvironments } from "../display/environments.ts";
import { exitCodes, type ExitCode } from "../exit.ts";
import { printFindings, printLocated } from "../stack/compile-stack.ts";
import { workspaceAtRoot } from "../stack/workspace-root.ts";
import { distinctDiagnostics } from "../validate/validation.ts";

/** At a workspace's root, all its stacks. If their settings have errors, it prints those and gives nothing. */
function chooseStacks(args: Arguments<"env list">, context: CommandContext): SettingsOptions[] | undefined {
  const directory = path.resolve(context.cwd, args.path ?? ".");
  const variables = { ...context.env, UBX_ENV: undefined };
  const options = { directory, stack: args.stack, engine: args.engine, variables, cache: new CompileCache() };
  const root = workspaceAtRoot(options);
  if (root && !printFindings(root, args, context)) return undefined;
  const stacks = root?.workspace?.stacks.map(({ label }) => ({ ...options, stack: label })) ?? [options];
  const loaded = stacks.flatMap((stack) =>
    listEnvironments(stack).map((environment) => loadSettings({ ...stack, environment })),
  );
  return printLocated(distinctDiagnostics(loaded, context.cwd), args, context) ? stacks : undefined;
}

export async function run(args: Arguments<"env list">, context: CommandContext): Promise<ExitCode> {
  const stacks = chooseStacks(args, context);
  if (!stacks) return exitCodes.failed;
  return withInterrupts(async (interrupts) => {
    try {
      printEnvironments(await findEnvironments(stacks, deployContext(context, interrupts)), args.format, context);
      return exitCodes.done;
    } catch (error) {
      if (interrupts.interrupt.aborted) return exitCodes.interrupted;
      throw error;
    }
  });
}
