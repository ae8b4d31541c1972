import { PluginStore } from "@ubx/plugin-host";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { exitCodes, UserError, type ExitCode } from "../exit.ts";
import { lockedPlugins, lockPlugin } from "../plugins/project-lock.ts";
import { projectRoot } from "../plugins/project-root.ts";

export function run({ name, path }: Arguments<"plugin remove">, context: CommandContext): ExitCode {
  const root = projectRoot(path, context);
  if (root === undefined) return exitCodes.failed;
  const isLocked = lockedPlugins(root).has(name);
  const wasInstalled = new PluginStore(context.env).remove(name);
  if (!isLocked && !wasInstalled)
    throw new UserError(`no plugin called "${name}" is installed or locked`, "`ubx plugin list` shows them");
  if (isLocked) lockPlugin(root, name, undefined);

  const places = [...(wasInstalled ? ["this machine"] : []), ...(isLocked ? ["ubx.lock"] : [])];
  context.stdout.line(`Removed ${name} from ${places.join(" and from ")}.`);
  return exitCodes.done;
}
