// Tries a plugin against the protocol, with an empty program in a scratch directory.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Program } from "@ubx/ir";
import { EngineError, type StackMeta } from "@ubx/plugin-sdk/engine";
import { launch, startProcess, timeoutSeconds, type Launched, type LaunchOptions } from "./launch.ts";
import { happensWithin } from "./process/waiting.ts";

export interface CheckFinding {
  /** What a plugin does. */
  readonly rule: string;
  /** A `warning` is for what the protocol advises, and ubx can do without. */
  readonly verdict: "ok" | "warning" | "failed";
  readonly detail?: string;
}

export type CheckOptions = Omit<LaunchOptions, "secretInputs">;

/** It gives what is wrong, if anything is. */
type Trial = () => Promise<string | undefined>;

function emptyProgram({ stackName, env, backendUri }: StackMeta, engine: string): Program {
  const nothing = { inputs: [], locals: [], resources: [], outputs: [], order: [], modules: [], providers: [] };
  const more = { cross_stacks: [], default_tags: null, moves: [], removed: [], files: [] };
  const schema = { packages: [], types: [], objects: {} };
  return { stack_name: stackName, env, engine, runtime: "nodejs", backend: backendUri, ...nothing, ...more, schema };
}

async function tryByHand(options: CheckOptions): Promise<string | undefined> {
  const plugin = await startProcess(options, { ...options.variables, UBX_PLUGIN_LAUNCH: undefined });
  const milliseconds = timeoutSeconds(options.variables) * 1000;
  await happensWithin(milliseconds, Promise.race([plugin.gone, plugin.port]), options.call.interrupt);
  const { fate = "kept running", exitCode } = plugin;
  await plugin.stop(0);
  if (exitCode !== 1) return `it ${fate}`;
  return plugin.stdout.isEmpty && plugin.stderr.isEmpty ? "it said nothing" : undefined;
}

async function tryCalls(
  { engine, connection }: Launched,
  { name, call }: CheckOptions,
  meta: StackMeta,
  judge: (rule: string, trial: Trial, otherwise?: "warning") => Promise<boolean>,
): Promise<void> {
  const { compileToWire, Connection, UbxPluginService } = await import("@ubx/plugin-sdk/client");
  const program = emptyProgram(meta, name);
  const request = { meta, program, targets: [] };
  const unknownVersion = { ...compileToWire(request), irSchemaVersion: "999" };

  await judge("answers an unknown IR version with `error`", async () => {
    let error = "";
    await connection.call(UbxPluginService.compile, unknownVersion, call, (response) => (error = response.error));
    return error === "" ? 'it accepted version "999"' : undefined;
  });

  const withoutToken: Trial = async () => {
    const stranger = new Connection({ ...connection.peer, token: undefined });
    try {
      await stranger.call(UbxPluginService.compile, unknownVersion, call, () => undefined);
      return "it answered, so any user of this machine can deploy through it while it runs";
    } catch (error) {
      if (error instanceof EngineError) return undefined;
      throw error;
    } finally {
      stranger.close();
    }
  };
  await judge("refuses a call without the token", withoutToken, "warning");

  let artifactUri = "";
  const run: Readonly<Record<string, Trial>> = {
    "compiles an empty program": async () => void ({ artifactUri } = await engine.compile(request, call)),
    // An engine that finds something to change here is not looking at the scratch stack, and must not be let loose.
    "plans no changes for it": async () => {
      const [change] = (await engine.plan(request, call)).changes;
      return change && `it would ${change.action} ${change.address}`;
    },
    "applies it, and ends with a summary": async () => void (await engine.apply({ ...request, artifactUri }, call)),
    "destroys it, and ends with a summary": async () => void (await engine.destroy({ ...request, artifactUri }, call)),
  };
  for (const [rule, trial] of Object.entries(run)) if (!(await judge(rule, trial))) return;
}

/** Reports each finding as it is made. A failure that makes later trials pointless ends the check. */
export async function checkPlugin(options: CheckOptions, report: (finding: CheckFinding) => void): Promise<void> {
  async function judge(rule: string, trial: Trial, otherwise: "warning" | "failed" = "failed"): Promise<boolean> {
    const detail = await trial().catch((error: unknown) => {
      if (error instanceof EngineError) return error.message;
      throw error;
    });
    if (options.call.interrupt.aborted) return false;
    report({ rule, verdict: detail === undefined ? "ok" : otherwise, detail });
    return detail === undefined;
  }

  await judge("says how to start it, and exits 1, without UBX_PLUGIN_LAUNCH=1", () => tryByHand(options));
  let launched: Launched | undefined;
  await judge(
    "prints its port, and answers there",
    async () => void (launched = await launch({ ...options, secretInputs: {} })),
  );
  if (!launched) return;

  const stackDir = await mkdtemp(path.join(tmpdir(), "ubx-check-"));
  const meta = { stackName: "ubx-plugin-check", backendUri: "file://.ubx/state", env: "check", stackDir };
  try {
    await tryCalls(launched, options, meta, judge);
  } finally {
    const ending = await launched.close();
    await rm(stackDir, { recursive: true, force: true });
    const trial: Trial = async () =>
      ending === "itself" ? undefined : `it took ${ending}, which makes each command slower`;
    await judge("ends when its standard input closes", trial, "warning");
  }
}
