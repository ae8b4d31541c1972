import type { StackSettings } from "@ubx/compiler";
import type { Command } from "@ubx/plugin-host";
import type { Engine, ProgressEvent } from "@ubx/plugin-sdk/engine";

export type Variables = Readonly<Record<string, string | undefined>>;

/** A function that makes an engine in this process, or the command that starts a plugin. */
export type EngineSource = (() => Engine | Promise<Engine>) | Command;

export type DeployEvent =
  | ProgressEvent
  /** The engine is about to make this many changes. */
  | { readonly kind: "expecting"; readonly changes: number }
  /** An interrupt has come, and the engine is finishing the steps that are running. */
  | { readonly kind: "stopping" }
  /** A call to the engine has ended, well or not. */
  | { readonly kind: "idle" }
  /** A stack of a workspace has failed. The stacks that do not depend on it go on. */
  | { readonly kind: "failed"; readonly error: unknown };

/** All that this library knows of its caller. It prints nothing, asks nothing, and listens to no signal of the process. */
export interface DeployContext {
  /** By name. A plugin that the project's `ubx.lock` names is found without this, and wins over it. */
  readonly engines?: Readonly<Record<string, EngineSource>>;
  readonly report?: (event: DeployEvent, stack: StackSettings) => void;
  /** Abort it to start nothing new, let running steps finish, save state and free the lock. */
  readonly interrupt?: AbortSignal;
  /** Abort it after `interrupt` to stop at once. */
  readonly kill?: AbortSignal;
  /** The most steps that may run at once in each stack. By default, or with 0, the engine chooses. */
  readonly parallelism?: number;
  /** How many milliseconds to wait for a lock that another run holds. By default, none. */
  readonly lockTimeout?: number;
  /** Have each engine report its own log, as `log` events. */
  readonly verbose?: boolean;
  /** For `UBX_HOME`, and for the plugins that are started. By default, this process's. */
  readonly variables?: Variables;
  /** Where plugins start, and from where the commands that an error advises will work. By default, this process's. */
  readonly cwd?: string;
}

export function withDefaults(context: DeployContext): Required<DeployContext> {
  const { signal: never } = new AbortController();
  const { engines = {}, report = () => {}, interrupt = never, kill = never } = context;
  const { variables = process.env, cwd = process.cwd(), parallelism = 0, verbose = false, lockTimeout = 0 } = context;
  return { engines, report, interrupt, kill, variables, cwd, parallelism, verbose, lockTimeout };
}
