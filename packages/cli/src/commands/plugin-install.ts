import { defaultName, PluginStore, sourceFile } from "@ubx/plugin-host";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { exitCodes, type ExitCode } from "../exit.ts";
import { manifestBeside } from "../plugins/manifest.ts";
import { lockedPlugins, lockPlugin } from "../plugins/project-lock.ts";
import { projectRoot } from "../plugins/project-root.ts";
import { BUILT_IN_ENGINE, shippedPlugins } from "../plugins/shipped.ts";
import { printable } from "../terminal/printable.ts";

export function run(args: Arguments<"plugin install">, context: CommandContext): ExitCode {
  const root = projectRoot(args.path, context);
  if (root === undefined) return exitCodes.failed;
  const file = sourceFile(args.source, context.cwd);
  const name = args.name ?? defaultName(file);
  const earlier = lockedPlugins(root).get(name);
  const manifest = manifestBeside(file);
  const store = new PluginStore(context.env);
  const entry = store.install(name, file);
  lockPlugin(root, name, { ...entry, manifest });

  const was = earlier && earlier.sha256 !== entry.sha256 ? `, in place of ${earlier.sha256}` : "";
  const lines = [
    `Installed ${name} as ${store.fileOf(name)}`,
    `Locked SHA-256 ${entry.sha256}${was}`,
    ...(manifest ? ["Locked its manifest, so `ubx validate` knows what it can deploy."] : []),
    name === BUILT_IN_ENGINE || shippedPlugins.has(name)
      ? `In this project it takes the place of the ${name} engine that comes with ubx.`
      : `Choose it with --engine ${name}, or with "engine: ${name}" in ubx.yaml.`,
  ];
  context.stdout.line(lines.map(printable).join("\n"));
  return exitCodes.done;
}
