import { randomBytes } from "node:crypto";
import type { Value } from "@ubx/ir";
import type { Connection } from "@ubx/plugin-sdk/client";
import { EngineError, InterruptedError, type Call, type Engine } from "@ubx/plugin-sdk/engine";
import { Scrubber, withSecretInputs } from "@ubx/plugin-sdk/secrets";
import { PluginProcess, type Command, type Ending, type Variables } from "./process/plugin-process.ts";
import type { Tail } from "./process/tail.ts";
import { happensWithin } from "./process/waiting.ts";

export interface LaunchOptions {
  /** The engine's name, for messages. */
  readonly name: string;
  readonly command: Command;
  readonly cwd: string;
  readonly variables: Variables;
  /** Absent where no program was compiled. The `UBX_INPUT_` variables are then passed on as they are. */
  readonly secretInputs?: Readonly<Record<string, Value>>;
  /** For Ctrl-C while the plugin starts or ends, and for a warning if it will not end. */
  readonly call: Call;
}

export interface Launched {
  readonly engine: Engine;
  readonly connection: Connection;
  close(): Promise<Ending>;
}

const DEFAULT_TIMEOUT_S = 10;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** How long a plugin has to end by itself. After Ctrl-C it may still be finishing the step of a cancelled call. */
const [GRACE_MS, INTERRUPTED_GRACE_MS] = [500, 5000];
/** The connection breaks a moment before the process is seen to have ended. */
const CRASH_NOTICE_MS = 1000;

export function timeoutSeconds({ UBX_PLUGIN_TIMEOUT: text }: Variables): number {
  const seconds = text ? Number(text) : DEFAULT_TIMEOUT_S;
  if (seconds > 0) return Math.min(seconds, LONGEST_TIMER_MS / 1000);
  throw new EngineError(`UBX_PLUGIN_TIMEOUT must be a number of seconds above 0, not ${JSON.stringify(text)}`);
}

function scrubberFor({ variables, secretInputs }: LaunchOptions, token: string): Scrubber {
  const scrubber = new Scrubber();
  const inherited = Object.entries(variables).filter(([name]) => name.startsWith("UBX_INPUT_"));
  scrubber.learn(secretInputs ?? inherited.map(([, text]) => text));
  scrubber.learn([token, variables.UBX_PASSPHRASE, variables.PULUMI_CONFIG_PASSPHRASE]);
  return scrubber;
}

export async function startProcess(options: LaunchOptions, variables: Variables): Promise<PluginProcess> {
  const { name, command, cwd } = options;
  try {
    return await PluginProcess.start(command, cwd, variables);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const causes: Readonly<Record<string, string>> = {
      ENOENT: `${command[0]}, or the interpreter that its first line names, is missing`,
      EACCES: `${command[0]} is not executable`,
      ENOEXEC: `${command[0]} is not a program for this system`,
      E2BIG: "its secret inputs are too large to pass in variables",
    };
    // The system's own message may quote a variable.
    throw new EngineError(`the engine "${name}" cannot be started: ${causes[code ?? ""] ?? code}`);
  }
}

/** Starts a plugin and connects to it. If that fails, no process is left. */
export async function launch(options: LaunchOptions): Promise<Launched> {
  const { name, variables, secretInputs, call } = options;
  const seconds = timeoutSeconds(variables);
  const token = randomBytes(32).toString("hex");
  const scrubber = scrubberFor(options, token);
  const scrub = (text: string): string => scrubber.scrub(text);
  const plugin = await startProcess(options, {
    ...(secretInputs ? withSecretInputs(variables, secretInputs) : variables),
    UBX_PLUGIN_LAUNCH: "1",
    UBX_PLUGIN_TOKEN: token,
  });
  const deadline = performance.now() + seconds * 1000;
  const inTime = (event: Promise<unknown>): Promise<boolean> =>
    happensWithin(deadline - performance.now(), Promise.race([event, plugin.gone]), call.interrupt);

  const quote = (stream: string, tail: Tail): string => {
    const lines = tail.lines(scrub).map((line) => `\n    ${line}`);
    return lines.length === 0 ? "" : `\n  its ${stream} ends with:${lines.join("")}`;
  };
  async function explain(message: string, lost: boolean): Promise<string> {
    if (lost) await happensWithin(CRASH_NOTICE_MS, plugin.gone);
    const text =
      lost && plugin.fate ? `the engine "${name}" crashed in the middle of a call: it ${plugin.fate}` : message;
    return text + quote("standard error", plugin.stderr);
  }

  let connection: Connection | undefined;
  async function stop(graceMs: number): Promise<Ending> {
    connection?.close();
    const ending = await plugin.stop(graceMs, call.kill);
    const message = `the engine "${name}" ignored SIGTERM, and was killed`;
    if (ending === "SIGKILL") call.report({ kind: "diagnostic", severity: "warning", message });
    return ending;
  }

  function failure(port: number | undefined): EngineError {
    if (call.interrupt.aborted) return new InterruptedError();
    const stage = port === undefined ? "printed its port" : `answered on port ${port}`;
    const lateness =
      port !== undefined
        ? `printed port ${port}, but did not answer gRPC there`
        : plugin.stdout.isEmpty
          ? "was silent: it printed no port"
          : "printed other text, but no line with only a port,";
    const what = plugin.fate ? `${plugin.fate} before it ${stage}` : `${lateness} within ${seconds} s`;
    const output = port === undefined ? quote("standard output", plugin.stdout) : "";
    const rule = "a plugin listens on 127.0.0.1, and prints the port and a newline on standard output";
    return new EngineError(
      `the engine "${name}" ${what}${output}${quote("standard error", plugin.stderr)}`,
      plugin.fate ? undefined : `${rule}. If it is only slow, raise UBX_PLUGIN_TIMEOUT (seconds)`,
    );
  }

  const giveUp = new AbortController();
  try {
    let port: number | undefined;
    // gRPC loads while the plugin starts.
    const [client] = await Promise.all([
      import("@ubx/plugin-sdk/client"),
      inTime(plugin.port.then((printed) => (port = printed))),
    ]);
    if (port === undefined) throw failure(port);

    const opened = (connection = new client.Connection({ name, port, token, explain, scrub }));
    let answered = false;
    // If the connection breaks, the plugin's end or the deadline says why.
    await inTime(opened.open(giveUp.signal).then((result) => (answered = result) || plugin.gone));
    if (!answered) throw failure(port);
    const close = (): Promise<Ending> => stop(call.interrupt.aborted ? INTERRUPTED_GRACE_MS : GRACE_MS);
    return { engine: client.remoteEngine(opened), connection: opened, close };
  } catch (error) {
    giveUp.abort();
    await stop(0);
    throw error;
  }
}
