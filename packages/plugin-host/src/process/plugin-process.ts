import { execa, type Subprocess } from "execa";
import { readPort } from "./read-port.ts";
import { Tail } from "./tail.ts";
import { happensWithin } from "./waiting.ts";
import { watchOver } from "./watchdog.ts";

export type Variables = Readonly<Record<string, string | undefined>>;

/** An executable, and its arguments. */
export type Command = readonly [file: string, ...args: string[]];

/** What it took to end a plugin. */
export type Ending = "itself" | "SIGTERM" | "SIGKILL";

const TERM_GRACE_MS = 1500;

/** Output is not buffered, because a plugin may log without end. `stop` decides when to send SIGKILL. */
const OPTIONS = { extendEnv: false, detached: true, buffer: false, reject: false, forceKillAfterDelay: false } as const;

/** A running plugin. It leads a process group of its own, so a terminal's Ctrl-C reaches it only through ubx. */
export class PluginProcess {
  readonly stdout = new Tail();
  readonly stderr = new Tail();
  readonly port: Promise<number>;
  /** It has ended, and so has whatever shared its output. */
  readonly gone: Promise<unknown>;
  readonly #child: Subprocess<typeof OPTIONS>;
  readonly #group: number;
  readonly #callOffWatchdog: () => void;
  #isStopping = false;
  #isGroupKilled = false;

  private constructor(child: Subprocess<typeof OPTIONS>, group: number) {
    this.#child = child;
    this.#group = group;
    this.#callOffWatchdog = watchOver(group);
    child.stdout.setEncoding("utf8").on("data", (text: string) => this.stdout.add(text));
    child.stderr.setEncoding("utf8").on("data", (text: string) => this.stderr.add(text));
    this.port = readPort(child.stdout);
    this.gone = new Promise((resolve) => child.once("close", resolve));
    // What a crashed plugin has started may hold its socket open.
    child.once("exit", () => this.#isStopping || this.#killGroup());
  }

  /** It rejects with the system's error if the file cannot be run. */
  static async start([file, ...args]: Command, cwd: string, variables: Variables): Promise<PluginProcess> {
    const child = execa(file, args, { ...OPTIONS, cwd, env: variables });
    if (child.pid === undefined) throw (await child).cause;
    return new PluginProcess(child, child.pid);
  }

  get exitCode(): number | null {
    return this.#child.exitCode;
  }

  /** How it ended, in words that go on from its name. Undefined while it runs. */
  get fate(): string | undefined {
    const { exitCode, signalCode } = this.#child;
    return exitCode !== null ? `exited with code ${exitCode}` : signalCode ? `was ended by ${signalCode}` : undefined;
  }

  /** Closes its standard input, waits for `graceMs` or until `hurry`, and then ends its whole group. */
  async stop(graceMs: number, hurry?: AbortSignal): Promise<Ending> {
    this.#isStopping = true;
    this.#child.stdin.end();
    let ending: Ending = "itself";
    if (!(await happensWithin(graceMs, this.gone, hurry))) {
      if (!this.fate) ending = "SIGTERM";
      this.#signalGroup("SIGTERM");
      if (!(await happensWithin(TERM_GRACE_MS, this.gone)) && !this.fate) ending = "SIGKILL";
    }
    this.#killGroup();
    // A process that has left the group may hold these for ever.
    this.#child.stdout.destroy();
    this.#child.stderr.destroy();
    await this.gone;
    return ending;
  }

  #killGroup(): void {
    this.#signalGroup("SIGKILL");
    this.#isGroupKilled = true;
    this.#callOffWatchdog();
  }

  #signalGroup(signal: NodeJS.Signals): void {
    // Its id may be another's by now.
    if (this.#isGroupKilled) return;
    try {
      process.kill(-this.#group, signal);
    } catch {
      // The group is empty, or the system has no groups.
      this.#child.kill(signal);
    }
  }
}
