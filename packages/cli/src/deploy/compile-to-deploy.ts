import type { Workspace } from "@ubx/compiler";
import { prepareStack, type PreparedStack } from "@ubx/deploy";
import type { CommandContext } from "../context.ts";
import { compileStack, type StackArguments } from "../stack/compile-stack.ts";
import { compileAll, type Selection } from "../workspace/choose.ts";

/** `compileStack`, with every required input given and every version exact. */
export async function compileToDeploy(
  args: StackArguments,
  context: CommandContext,
): Promise<PreparedStack | undefined> {
  const stack = compileStack(args, context, { requireInputs: true });
  return stack && prepareStack(stack, context.env);
}

/** The same for `compileAll`. */
export async function compileAllToDeploy(
  workspace: Workspace,
  args: StackArguments & Selection,
  context: CommandContext,
): Promise<Map<string, PreparedStack> | undefined> {
  const compiled = compileAll(workspace, args, context, { requireInputs: true });
  if (!compiled) return undefined;
  const stacks = new Map<string, PreparedStack>();
  for (const [label, stack] of compiled) stacks.set(label, await prepareStack(stack, context.env));
  return stacks;
}
