import type { Workspace } from "@ubx/compiler";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { exitCodes, type ExitCode } from "../exit.ts";
import { stackGraph, workspaceGraph } from "../graph/build-graph.ts";
import { formatDot } from "../graph/dot.ts";
import { formatHtml } from "../graph/html.ts";
import { formatMermaid } from "../graph/mermaid.ts";
import type { Graph } from "../graph/model.ts";
import { compileOptions, compileStack, printFindings } from "../stack/compile-stack.ts";
import { workspaceAtRoot } from "../stack/workspace-root.ts";
import { compileAll } from "../workspace/choose.ts";

const FORMATS = { mermaid: formatMermaid, dot: formatDot, html: formatHtml };

function ofWorkspace(workspace: Workspace, args: Arguments<"graph">, context: CommandContext): Graph | undefined {
  const stacks = compileAll(workspace, args, context);
  return stacks && workspaceGraph(workspace.name, stacks);
}

function graphOf(args: Arguments<"graph">, context: CommandContext): Graph | undefined {
  const root = workspaceAtRoot(compileOptions(args, context));
  if (root?.workspace && !root.workspace.rootIsUnlisted) return ofWorkspace(root.workspace, args, context);
  if (root && !root.workspace && !printFindings(root, args, context)) return undefined;
  const stack = compileStack(args, context);
  return stack && stackGraph(stack);
}

export function run(args: Arguments<"graph">, context: CommandContext): ExitCode {
  const graph = graphOf(args, context);
  if (!graph) return exitCodes.failed;
  context.stdout.write(FORMATS[args.format](graph));
  return exitCodes.done;
}
