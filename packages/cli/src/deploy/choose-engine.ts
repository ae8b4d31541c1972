import type { CheckResult } from "@ubx/checker";
import type { StackSettings } from "@ubx/compiler";
import { PluginStore, withPlugin, type Command } from "@ubx/plugin-host";
import type { Call, Engine } from "@ubx/plugin-sdk/engine";
import type { CommandContext } from "../context.ts";
import { UserError } from "../exit.ts";
import { lockedPlugins } from "../plugins/project-lock.ts";
import { BUILT_IN_ENGINE, pluginVariables, shippedCommand, shippedPlugins } from "../plugins/shipped.ts";

/** A stack, compiled or not. A plugin gets its secret inputs when it is launched. */
export interface EngineStack {
  readonly settings: StackSettings;
  readonly checked?: Pick<CheckResult, "secretInputs">;
}

/** What `ubx.lock` names comes first, then what ubx ships. The built-in engine needs no command. */
function pluginCommand({ engine: name, root }: StackSettings, store: PluginStore): Command | undefined {
  const locked = lockedPlugins(root);
  const entry = locked.get(name);
  if (entry) return [store.verified(name, entry)];
  if (name === BUILT_IN_ENGINE) return undefined;
  const shipped = shippedCommand(name);
  if (shipped) return shipped;

  if (store.names().includes(name))
    throw new UserError(
      `the engine "${name}" is installed, but this project's ubx.lock does not have its hash`,
      `if you trust it, run \`ubx plugin install ${store.fileOf(name)}\` in this project`,
    );
  const known = new Set([BUILT_IN_ENGINE, ...shippedPlugins.keys(), ...locked.keys()]);
  throw new UserError(
    `there is no engine called "${name}": the plugin ubx-plugin-${name} is not installed`,
    `install it with \`ubx plugin install PATH\`, or choose one of: ${[...known].join(", ")}`,
  );
}

/** The one place that turns an engine's name into an engine. The engine lives for as long as `work` does. */
export async function withEngine<Result>(
  { settings, checked }: EngineStack,
  { cwd, env }: Pick<CommandContext, "cwd" | "env">,
  call: Call,
  work: (engine: Engine) => Promise<Result>,
): Promise<Result> {
  const command = pluginCommand(settings, new PluginStore(env));
  if (!command) return work((await import("../plugins/pulumi-engine.ts")).pulumiEngine(env));
  const secretInputs = checked && Object.fromEntries(checked.secretInputs);
  const variables = pluginVariables(env);
  return withPlugin({ name: settings.engine, command, cwd, variables, secretInputs, call }, work);
}
