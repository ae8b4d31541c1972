import path from "node:path";
import type { StackSettings } from "@ubx/compiler";
import type { StackMeta } from "@ubx/plugin-sdk/engine";

function pathForShell(from: string, to: string): string {
  const word = path.relative(from, to).replaceAll(path.sep, "/");
  return /^[\w./][\w./-]*$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

function stackArguments({ directory, root, project }: StackSettings, cwd: string): string | undefined {
  if (directory === root) return cwd === directory ? undefined : pathForShell(cwd, directory);
  const isInWorkspace = !path.relative(root, cwd).startsWith("..");
  return isInWorkspace ? `--stack ${project}` : `--stack ${project} ${pathForShell(cwd, root)}`;
}

/** What an engine is told of a stack. `cwd` is the user's directory. */
export function stackMeta(settings: StackSettings, cwd: string): StackMeta {
  return {
    stackName: settings.project,
    stackNameIsDefault: !settings.projectIsWritten,
    backendUri: settings.backend,
    env: settings.environment,
    stackDir: settings.directory,
    secretsProvider: settings.secretsProvider,
    organization: settings.organization,
    stackArguments: stackArguments(settings, cwd),
  };
}
