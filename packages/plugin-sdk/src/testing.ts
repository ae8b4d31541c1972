// Drives an engine as ubx does, through real gRPC, from within a test's own process.
import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Program } from "@ubx/ir";
import { Connection } from "./client/connection.ts";
import { remoteEngine } from "./client/remote-engine.ts";
import type { Applied, Call, DeployOptions, Engine, Plan, ProgressEvent, StackMeta } from "./engine.ts";
import { withSecretInputs } from "./secrets/variables.ts";
import { listen } from "./server/listen.ts";

/** What the flags of a command would say. */
export type CommandOptions = Partial<Pick<DeployOptions, "targets" | "replace" | "refresh" | "secretInputs">>;

/** One stack in a scratch directory. Each command has a server of its own, as each `ubx` command has a process. */
export interface TestStack {
  readonly meta: StackMeta;
  /** All that the engine has reported during the last command. */
  readonly events: readonly ProgressEvent[];
  /** Compiles and plans. */
  plan(program: Program, options?: CommandOptions): Promise<Plan>;
  /** Compiles, plans and applies. */
  apply(program: Program, options?: CommandOptions): Promise<Applied>;
  /** Destroys, with the artifact that was last applied. */
  destroy(options?: CommandOptions): Promise<void>;
  /** A command of your own making, as for the `state` methods. `engine` is the far end of the connection. */
  command<Result>(work: (engine: Engine, call: Call) => Promise<Result>, options?: CommandOptions): Promise<Result>;
  /** The first Ctrl-C, for the command that is running. */
  interrupt(): void;
  /** Removes the directory. */
  close(): Promise<void>;
}

/** `ubx ir` prints a program to test with. A command that fails rejects with an `EngineError`. */
export async function testStack(engine: Engine): Promise<TestStack> {
  const stackDir = await mkdtemp(path.join(tmpdir(), "ubx-engine-"));
  const meta = { stackName: "test", backendUri: "file://.ubx/state", env: "dev", stackDir };
  const events: ProgressEvent[] = [];
  let interrupt = new AbortController();
  let lastApplied = "";

  const command: TestStack["command"] = async (work, { secretInputs = {} } = {}) => {
    events.length = 0;
    interrupt = new AbortController();
    const never = new AbortController().signal;
    const token = randomUUID();
    const variables = withSecretInputs({ UBX_PLUGIN_TOKEN: token }, secretInputs);
    let port = 0;
    const server = await listen(engine, variables, (announced) => (port = announced));
    const connection = new Connection({ name: "under test", port, token });
    try {
      await connection.open(never);
      const call: Call = { report: (event) => events.push(event), interrupt: interrupt.signal, kill: never };
      return await work(remoteEngine(connection), call);
    } finally {
      connection.close();
      server.close();
    }
  };

  async function planned(remote: Engine, call: Call, program: Program, options: CommandOptions = {}) {
    const request = { targets: [], ...options, meta, program };
    const { artifactUri } = await remote.compile(request, call);
    return { request, artifactUri, plan: await remote.plan(request, call) };
  }

  return {
    meta,
    events,
    command,
    plan: (program, options) =>
      command(async (remote, call) => (await planned(remote, call, program, options)).plan, options),
    apply: (program, options) =>
      command(async (remote, call) => {
        const { request, artifactUri, plan } = await planned(remote, call, program, options);
        lastApplied = artifactUri;
        return remote.apply({ ...request, artifactUri, stateFingerprint: plan.stateFingerprint }, call);
      }, options),
    destroy: (options) =>
      command(
        (remote, call) => remote.destroy({ meta, artifactUri: lastApplied, targets: options?.targets ?? [] }, call),
        options,
      ),
    interrupt: () => interrupt.abort(),
    close: () => rm(stackDir, { recursive: true, force: true }),
  };
}
