import { readLock, updateLock, type Lock, type LockResult } from "@ubx/compiler";
import type { LockedPlugin } from "@ubx/plugin-host";
import { UserError } from "../exit.ts";

function pluginsOf({ lock, problem }: LockResult): Map<string, LockedPlugin> {
  if (!lock) throw new UserError(problem);
  return new Map(Object.entries(lock.plugins ?? {}));
}

/** `root` is the `root` of a stack's settings. */
export function lockedPlugins(root: string): ReadonlyMap<string, LockedPlugin> {
  return pluginsOf(readLock(root));
}

/** Without `entry`, the plugin leaves the lock. */
export function lockPlugin(root: string, name: string, entry: NonNullable<Lock["plugins"]>[string] | undefined): void {
  const result = updateLock(root, (lock) => {
    const plugins = pluginsOf({ lock });
    if (entry) plugins.set(name, entry);
    else plugins.delete(name);
    return { ...lock, plugins: plugins.size > 0 ? Object.fromEntries(plugins) : undefined };
  });
  pluginsOf(result);
}
