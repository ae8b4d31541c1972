// The reasons for a replacement that the source and the request show, whatever the engine.
import type { Instance } from "@ubx/ir";
import type { Change, ChangeReason } from "@ubx/plugin-sdk/engine";
import { isCovered } from "@ubx/plugin-sdk/rules";

function reasonFor(
  change: Change,
  instance: Instance | undefined,
  replace: readonly string[],
): ChangeReason | undefined {
  const { address, attributes = [], reason } = change;
  if (reason === "tainted" || reason === "unfinished") return reason;
  if (replace.length > 0 && isCovered(address, replace)) return "requested";
  const forcing = attributes.filter(({ forcesReplacement }) => forcesReplacement);
  if (reason || forcing.length === 0) return reason;
  // A path that is empty, or starts with a wildcard, watches every attribute.
  const watched = instance?.resource.lifecycle.replace_on_changes.map(([name]) => name ?? undefined) ?? [];
  const isWatched = (path: string): boolean =>
    watched.some((name) => name === undefined || name === path.split(/[.[]/)[0]);
  return forcing.every(({ path }) => isWatched(path)) ? "trigger" : "attribute";
}

export function withReasons(
  changes: readonly Change[],
  instances: readonly Instance[],
  replace: readonly string[],
  triggered: ReadonlyMap<string, string>,
): Change[] {
  const byAddress = new Map(instances.map((instance) => [instance.address, instance]));
  return changes.map((change) =>
    change.action !== "replace"
      ? change
      : triggered.has(change.address)
        ? { ...change, reason: "trigger", triggeredBy: triggered.get(change.address) }
        : { ...change, reason: reasonFor(change, byAddress.get(change.address), replace) },
  );
}
