// `--changed-since`, for the commands of a workspace.
import { loadSettings, type CompileOptions, type Workspace, type WorkspaceCompilation } from "@ubx/compiler";
import { changedStacks, openRevision } from "@ubx/compiler/internal";
import type { CommandContext } from "../context.ts";
import { UserError } from "../exit.ts";
import { counted, printable } from "../terminal/printable.ts";
import { withRevision } from "./revision.ts";

/** Compiles a workspace, keeps the stacks that differ from a revision and their readers, and says why it keeps each. */
export function compileChanged(
  workspace: Workspace,
  options: CompileOptions,
  ref: string,
  { stderr, env }: CommandContext,
): WorkspaceCompilation {
  if (options.stack !== undefined) throw new UserError("--changed-since and --stack exclude each other");
  const chosen = withRevision(() => changedStacks(workspace, options, openRevision(workspace.directory, ref, env)));
  const { stacks, reasons, gone } = chosen;
  const where = options.environment === undefined ? "" : ` in ${options.environment}`;
  const lines = [
    `Since ${ref}, an edit reaches ${stacks.size} of ${counted(workspace.stacks.length, "stack")}${where}${stacks.size > 0 ? ":" : "."}`,
    ...[...stacks.keys()].map((label) => `  ${label} ${reasons.get(label)}`),
    ...gone.map((label) => `warning: stack "${label}" has left the workspace, and no apply deletes its resources`),
  ];
  for (const line of lines) stderr.line(printable(line));
  return chosen;
}

/** The environment of a run that may be left with no stack to tell it. */
export function environmentOf(
  { directory, stacks: [first] }: Workspace,
  environment: string | undefined,
  { env }: CommandContext,
): string | undefined {
  return first && loadSettings({ directory, stack: first.label, environment, variables: env }).settings?.environment;
}
