// The lookups that run a program: `external` and `local_command`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { endWithExit } from "@ubx/plugin-sdk/rules";
import { isRecord } from "../../properties.ts";
import type { Lookup } from "../resource-type.ts";
import { lookupOf } from "./definition.ts";
import { must } from "./rules.ts";
import { byBytes, reasonOf } from "./system.ts";

interface Ending {
  /** -1 if a signal ended it. */
  readonly exitCode: number;
  readonly stdout: string;
  readonly stderr: string;
  readonly failure: string | undefined;
}

/** The key of the state, secret inputs, and what else ubx tells Pulumi. */
const WITHHELD = /^(UBX|PULUMI)_/;

async function run(
  root: string,
  [program = "", ...args]: readonly string[],
  directory = "",
  stdin = "",
): Promise<Ending> {
  const cwd = path.resolve(root, directory);
  const notStarted = (why: string): Error => new Error(`the program "${program}" cannot be started: ${why}`);
  const isOnPath = path.basename(program) === program;
  // The providers look for it from the stack's directory, although they then start it from the working one.
  if (!isOnPath && !existsSync(path.resolve(root, program))) throw notStarted("it is not in the stack's directory");
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) throw notStarted(`"${directory}" is not a directory`);

  const variables = Object.fromEntries(Object.entries(process.env).filter(([name]) => !WITHHELD.test(name)));
  const child = endWithExit(spawn(program, args, { cwd, env: { ...variables, PWD: cwd } }));
  const kill = (): void => void child.kill("SIGKILL");
  process.setMaxListeners(0).on("exit", kill);
  // A program need not read its input.
  child.stdin.on("error", () => undefined).end(stdin);
  let [stdout, stderr] = ["", ""];
  child.stdout.setEncoding("utf8").on("data", (text: string) => (stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text: string) => (stderr += text));
  const [code, signal]: unknown[] = await once(child, "close")
    .catch((error: unknown) => Promise.reject(notStarted(reasonOf(error))))
    .finally(() => process.off("exit", kill));
  const how = signal ? `was ended by ${String(signal)}` : `exited with code ${String(code)}`;
  const failure = code === 0 ? undefined : `the program "${program}" ${how}${stderr.trim() && `: ${stderr.trim()}`}`;
  return { exitCode: signal ? -1 : Number(code), stdout, stderr, failure };
}

/** The very text that Go writes: the keys are sorted, and what is special in HTML is escaped. */
function queryText(query: Readonly<Record<string, string | null>>): string {
  const members = Object.keys(query)
    .filter((key) => query[key] !== null)
    .sort(byBytes)
    .map((key) => `${JSON.stringify(key)}:${JSON.stringify(query[key])}`);
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `{${members.join(",")}}`.replace(/[<>&\u2028\u2029]/g, escaped);
}

/** The output may hold secrets, so no error quotes it. */
function resultOf(stdout: string): Record<string, string> | undefined {
  const refusal = (but: string): Error => new Error(`the program must print a JSON object of strings, but ${but}`);
  let printed: unknown;
  try {
    printed = JSON.parse(stdout);
  } catch {
    throw refusal(stdout.trim() === "" ? "it printed nothing" : "what it printed is not JSON");
  }
  if (printed === null) return undefined;
  if (!isRecord(printed)) throw refusal("it printed another kind of value");
  return Object.fromEntries(
    Object.entries(printed).map(([key, value]) => {
      if (value !== null && typeof value !== "string") throw refusal(`the value of "${key}" is no string`);
      return [key, value ?? ""];
    }),
  );
}

interface ExternalArgs {
  readonly program: readonly (string | null)[];
  readonly query?: Readonly<Record<string, string | null>>;
  readonly workingDir?: string;
}

export function external(root: string): Lookup {
  return lookupOf<ExternalArgs>({
    rules: [must("program", "name a program", (words) => Array.isArray(words) && words.some(Boolean))],
    async read({ program, query = {}, workingDir }) {
      const words = program.flatMap((word) => word || []);
      const { stdout, failure } = await run(root, words, workingDir, queryText(query));
      if (failure !== undefined) throw new Error(failure);
      return { id: "-", result: resultOf(stdout) };
    },
  });
}

interface CommandArgs {
  readonly command: string;
  readonly arguments?: readonly (string | null)[];
  readonly stdin?: string;
  readonly workingDirectory?: string;
  readonly allowNonZeroExitCode?: boolean;
}

export function localCommand(root: string): Lookup {
  return lookupOf<CommandArgs>({
    rules: [must("command", "name a program", Boolean)],
    async read({ command, arguments: given = [], stdin, workingDirectory, allowNonZeroExitCode }) {
      const words = [command, ...given.filter((word) => word !== null)];
      const { exitCode, stdout, stderr, failure } = await run(root, words, workingDirectory, stdin);
      if (failure !== undefined && !allowNonZeroExitCode) throw new Error(failure);
      return { exitCode, stdout: stdout || null, stderr: stderr || null };
    },
  });
}
