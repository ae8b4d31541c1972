import { readLock, type StackSettings } from "@ubx/compiler";
import { PluginStore, withPlugin } from "@ubx/plugin-host";
import { EngineError, type Call, type Engine } from "@ubx/plugin-sdk/engine";
import type { DeployContext, EngineSource } from "../context.ts";
import type { Stack } from "./stack.ts";

/** What `ubx.lock` names comes first, and then what the caller offers. */
function sourceOf({ engine: name, root }: StackSettings, context: Required<DeployContext>): EngineSource {
  const { lock, problem } = readLock(root);
  if (!lock) throw new EngineError(problem);
  const store = new PluginStore(context.variables);
  const locked = new Map(Object.entries(lock.plugins ?? {}));
  const offered = new Map(Object.entries(context.engines));
  const entry = locked.get(name);
  const source = entry ? ([store.verified(name, entry)] as const) : offered.get(name);
  if (source) return source;

  if (store.names().includes(name))
    throw new EngineError(
      `the engine "${name}" is installed, but this project's ubx.lock does not have its hash`,
      `if you trust it, run \`ubx plugin install ${store.fileOf(name)}\` in this project`,
    );
  const known = [...new Set([...offered.keys(), ...locked.keys()])].join(", ");
  throw new EngineError(
    `there is no engine called "${name}": the plugin ubx-plugin-${name} is not installed`,
    `install it with \`ubx plugin install PATH\`${known && `, or choose one of: ${known}`}`,
  );
}

/** The one place that turns an engine's name into an engine. A plugin gets the secret inputs when it is started. */
export async function withEngine<Result>(
  { settings, checked }: Stack,
  context: Required<DeployContext>,
  call: Call,
  work: (engine: Engine) => Promise<Result>,
): Promise<Result> {
  const source = sourceOf(settings, context);
  if (typeof source === "function") return work(await source());
  const { cwd, variables } = context;
  const secretInputs = checked && Object.fromEntries(checked.secretInputs);
  return withPlugin({ name: settings.engine, command: source, cwd, variables, secretInputs, call }, work);
}
