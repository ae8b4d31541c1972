import { PluginStore, type LockedPlugin, type PluginStatus } from "@ubx/plugin-host";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { printJson } from "../display/json.ts";
import { exitCodes, type ExitCode } from "../exit.ts";
import { lockedPlugins } from "../plugins/project-lock.ts";
import { projectRoot } from "../plugins/project-root.ts";
import { shippedPlugins } from "../plugins/shipped.ts";
import { printable } from "../terminal/printable.ts";

interface Row extends Partial<LockedPlugin> {
  readonly name: string;
  readonly status: PluginStatus | "shipped" | "unlocked";
}

const wording: Readonly<Record<Row["status"], string>> = {
  ok: "installed, as locked",
  missing: "locked, but not installed",
  changed: "changed since it was locked",
  unlocked: "installed, but not in ubx.lock",
  shipped: "comes with ubx",
};

export function run(args: Arguments<"plugin list">, context: CommandContext): ExitCode {
  const root = projectRoot(args.path, context);
  if (root === undefined) return exitCodes.failed;
  const [store, locked] = [new PluginStore(context.env), lockedPlugins(root)];
  const names = new Set([...locked.keys(), ...store.names(), ...shippedPlugins.keys()]);
  const plugins = [...names].sort().map((name): Row => {
    const entry = locked.get(name);
    if (!entry) return { name, status: shippedPlugins.has(name) ? "shipped" : "unlocked" };
    const { source, platform, sha256 } = entry;
    return { name, status: store.status(name, entry), source, platform, sha256 };
  });

  const width = Math.max(...plugins.map(({ name }) => name.length));
  const line = ({ name, status, source }: Row): string =>
    printable(`${name.padEnd(width)}  ${wording[status]}${source === undefined ? "" : `  ${source}`}`);
  if (args.format === "json") printJson(context.stdout, { plugins });
  else context.stdout.line(plugins.map(line).join("\n"));
  return exitCodes.done;
}
