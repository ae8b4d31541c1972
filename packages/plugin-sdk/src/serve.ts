import type { Engine } from "./engine.ts";
import { endWithHost } from "./server/lifetime.ts";
import { listen } from "./server/listen.ts";

async function start(engine: Engine): Promise<void> {
  const variables = { ...process.env };
  // They are not for the programs that the engine starts.
  delete process.env.UBX_PLUGIN_LAUNCH;
  delete process.env.UBX_PLUGIN_TOKEN;

  const { calls } = await listen(engine, variables, (port) => process.stdout.write(`${port}\n`));
  endWithHost(calls);
}

/**
 * Makes this process a plugin: the handshake, the token, the IR's version and validity, Ctrl-C and the end of the
 * process are all seen to. It returns at once, and the process lives until ubx has finished with it.
 */
export function serve(engine: Engine): void {
  const fail = (message: string): void => {
    process.stderr.write(`${message}\n`);
    process.exit(1);
  };
  if (process.env.UBX_PLUGIN_LAUNCH !== "1")
    return fail(
      "This is an engine plugin, which ubx starts with UBX_PLUGIN_LAUNCH=1. " +
        "Install it with `ubx plugin install PATH`, and choose it with `ubx apply --engine NAME`.",
    );
  start(engine).catch((error: unknown) => fail(`The plugin cannot serve: ${String(error)}`));
}
