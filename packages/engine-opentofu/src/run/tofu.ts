// Runs the `tofu` command.
import { accessSync, constants } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { EngineError, type Call } from "@ubx/plugin-sdk";
import { endWithExit } from "@ubx/plugin-sdk/rules";
import { execa } from "execa";
import type { Variables } from "../state/backend.ts";
import { OLDEST } from "../versions.ts";

const HOW_TO_INSTALL = `install OpenTofu ${OLDEST} or later, and put \`tofu\` on PATH or name it in UBX_TOFU`;

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export function findTofu({ UBX_TOFU: given, PATH = "" }: Variables): string {
  const name = process.platform === "win32" ? "tofu.exe" : "tofu";
  const found = (given ? [given] : PATH.split(path.delimiter).map((folder) => path.join(folder, name))).find(
    isExecutable,
  );
  if (found) return path.resolve(found);
  throw new EngineError(
    given ? `UBX_TOFU is ${given}, which is not a program` : "the OpenTofu engine needs `tofu`, which is not on PATH",
    HOW_TO_INSTALL,
  );
}

/** These would change what a command does or where its state is, write secrets to a log, or hand ubx's to a provider. */
const WITHHELD = /^(TF_(CLI_ARGS|LOG|VAR_|WORKSPACE|DATA_DIR)|OPENTOFU_STATEFILE_|UBX_|KUBE_|PULUMI_CONFIG_PASSPHRASE)/;

export function tofuVariables(variables: Variables): Variables {
  const { TF_CLI_CONFIG_FILE: settings } = variables;
  return {
    // At Go's default of 100, `tofu` and a large provider spend a quarter of their time collecting garbage as the schema loads.
    GOGC: "300",
    ...Object.fromEntries(Object.entries(variables).filter(([name]) => !WITHHELD.test(name))),
    TF_CLI_CONFIG_FILE: settings && path.resolve(settings),
    TF_IN_AUTOMATION: "1",
    TF_INPUT: "0",
    CHECKPOINT_DISABLE: "1",
    TF_CLI_ARGS: "-no-color",
  };
}

export interface Invocation {
  readonly directory: string;
  readonly variables: Variables;
  readonly input?: string;
  /** Given each line of standard output as it comes. */
  readonly onLine?: (line: string) => void;
  /** Told whether it has ended by itself, and not by a signal, a crash or a second interrupt. */
  readonly onExit?: (isOrderly: boolean) => void;
}

export interface Answer {
  readonly failed: boolean;
  readonly stdout: string;
  readonly stderr: string;
}

/** At a first SIGINT OpenTofu finishes what it has begun and saves state. At a second it ends its providers and itself. */
export async function runTofu(
  command: string,
  args: readonly string[],
  invocation: Invocation,
  call: Call,
): Promise<Answer> {
  const { directory, variables, input = "", onLine, onExit } = invocation;
  call.interrupt.throwIfAborted();
  const child = execa(command, args, {
    cwd: directory,
    env: variables,
    extendEnv: false,
    input,
    reject: false,
    maxBuffer: 500_000_000,
  });
  void endWithExit(child);
  if (onLine) createInterface({ input: child.stdout }).on("line", onLine);
  const interrupt = (): void => void child.kill("SIGINT");
  const kill = (): void => {
    interrupt();
    setTimeout(() => child.kill("SIGKILL"), 1000).unref();
  };
  call.interrupt.addEventListener("abort", interrupt);
  call.kill.addEventListener("abort", kill);
  const { failed, stdout, stderr, exitCode, signal } = await child;
  call.interrupt.removeEventListener("abort", interrupt);
  call.kill.removeEventListener("abort", kill);
  onExit?.(exitCode === 0 || (exitCode === 1 && !call.kill.aborted));
  if (failed) call.interrupt.throwIfAborted();
  if (exitCode === undefined)
    throw new EngineError(
      signal ? `tofu was ended by ${signal}` : `${command} cannot be started`,
      signal ? undefined : HOW_TO_INSTALL,
    );
  return { failed, stdout, stderr };
}
