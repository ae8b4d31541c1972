import { fileURLToPath } from "node:url";
import type { Command } from "@ubx/plugin-host";
import type { Variables } from "../context.ts";

/** It runs in ubx's own process. */
export const BUILT_IN_ENGINE = "pulumi";

/** The plugins that come with ubx, by the engine's name. Each has a file in the bundle, and a `bin`. */
export const shippedPlugins: ReadonlyMap<string, string> = new Map([
  ["opentofu", "ubx-plugin-opentofu"],
  ["pulumi-plugin", "ubx-plugin-pulumi"],
]);

export function shippedCommand(engine: string): Command | undefined {
  const entry = shippedPlugins.get(engine);
  return entry === undefined ? undefined : [process.execPath, fileURLToPath(new URL(`${entry}.cjs`, import.meta.url))];
}

/** An installed copy of a shipped plugin's `bin` finds its code by `UBX_BUNDLE_URL`. */
export function pluginVariables(variables: Variables): Variables {
  return { ...variables, UBX_BUNDLE_URL: new URL(".", import.meta.url).href };
}
