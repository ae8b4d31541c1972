import { isDeepStrictEqual } from "node:util";
import type { Engine } from "@ubx/plugin-sdk/engine";
import { launch, type LaunchOptions } from "./launch.ts";

/** Runs a plugin for as long as `work` takes, and leaves no process behind. It fails with an `EngineError`. */
export async function withPlugin<Result>(
  options: LaunchOptions,
  work: (engine: Engine) => Promise<Result>,
): Promise<Result> {
  const { engine, close } = await launch(options);
  try {
    return await work({
      ...engine,
      async plan(request, call) {
        // No request carries them, so the plugin would plan with other values in silence.
        if (!isDeepStrictEqual(request.secretInputs ?? {}, options.secretInputs ?? {}))
          throw new Error("the plugin was launched with other secret inputs than those of the plan");
        return engine.plan(request, call);
      },
    });
  } finally {
    await close();
  }
}
