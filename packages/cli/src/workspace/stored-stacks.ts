// A workspace's stacks, for the commands that go on when their source is broken.
import type { CompileOptions, Workspace } from "@ubx/compiler";
import { stackToDestroy, type Stack } from "@ubx/deploy";
import type { CommandContext } from "../context.ts";
import { stackSettings, type SettingsArguments, type StackArguments } from "../stack/compile-stack.ts";
import { compileStacks } from "./choose.ts";

/** Every stack, or the one that `--stack` names. If the place of a state is in doubt, it prints why and gives nothing. */
export function storedStacks(
  workspace: Workspace,
  args: SettingsArguments,
  context: CommandContext,
): Map<string, Stack> | undefined {
  const stacks = new Map<string, Stack>();
  for (const label of args.stack === undefined ? workspace.stacks.map((stack) => stack.label) : [args.stack]) {
    const settings = stackSettings({ ...args, path: workspace.directory, stack: label }, context);
    if (!settings) return undefined;
    stacks.set(label, { settings });
  }
  return stacks;
}

/** The same in the order of an apply, each with its source if that is sound. */
export function stacksWithSource(
  workspace: Workspace,
  args: StackArguments,
  context: CommandContext,
  needs: Pick<CompileOptions, "offline"> = {},
): Map<string, Stack> | undefined {
  const stored = storedStacks(workspace, args, context);
  if (!stored) return undefined;
  return new Map(
    [...compileStacks(workspace, args, context, needs).stacks].flatMap(([label, compilation]) => {
      const settings = stored.get(label)?.settings;
      return settings ? [[label, stackToDestroy(settings, compilation)]] : [];
    }),
  );
}
