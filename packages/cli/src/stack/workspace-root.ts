import { disk, findWorkspace, type CompileOptions, type LoadedWorkspace } from "@ubx/compiler";

/** The workspace whose own directory the options name, unless they choose one stack of it. It may have errors. */
export function workspaceAtRoot(options: CompileOptions): LoadedWorkspace | undefined {
  if (options.stack !== undefined || disk.status(options.directory)?.kind !== "directory") return undefined;
  const loaded = findWorkspace(options, { upward: false });
  return loaded.workspace || loaded.diagnostics.length > 0 ? loaded : undefined;
}
