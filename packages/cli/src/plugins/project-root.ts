import path from "node:path";
import { listEnvironments, loadSettings } from "@ubx/compiler";
import type { CommandContext } from "../context.ts";
import { printFindings } from "../stack/compile-stack.ts";
import { workspaceAtRoot } from "../stack/workspace-root.ts";

/** Where `ubx.lock` lies for a stack or a workspace. If that is in doubt, it prints why and gives nothing. */
export function projectRoot(given: string | undefined, context: CommandContext): string | undefined {
  const options = { directory: path.resolve(context.cwd, given ?? "."), variables: context.env };
  if (workspaceAtRoot(options)) return options.directory;
  // The lock is the same for every environment, so any will do.
  const loaded = loadSettings({ ...options, environment: listEnvironments({ ...options, environment: "dev" })[0] });
  printFindings(loaded, {}, context);
  return loaded.settings?.root;
}
