import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { endWithExit } from "../rules/processes.ts";
import type { Scrubber } from "../secrets/scrubber.ts";
import type { Variables } from "../secrets/variables.ts";
import { hasCode } from "../storage/disk.ts";
import { entriesOf, itemsOf, type CommandArguments } from "./arguments.ts";
import { CUT_NOTICE, KeptOutput } from "./kept-output.ts";
import { Lines } from "./lines.ts";
import { HAS_GROUPS, watchGroup } from "./process-group.ts";

export interface CommandSetting {
  readonly stackDir: string;
  /** The engine's own environment. */
  readonly variables: Variables;
  /** It knows the secrets that the program might print. */
  readonly scrubber: Scrubber;
  /** Given whole lines of the program's output, with no secret and no final newline. */
  show(text: string): void;
  /** Ends the program at once. */
  readonly kill?: AbortSignal;
}

/** The key of the state, secret inputs, and what ubx tells its engines. */
const WITHHELD = /^(UBX_|PULUMI_|TF_ENCRYPTION$)/;

function environmentOf({ environment }: CommandArguments, variables: Variables, directory: string): Variables {
  return Object.fromEntries([
    ...Object.entries(variables).filter(([name]) => !WITHHELD.test(name)),
    ["PWD", directory],
    ...entriesOf(environment).map(([name, value]) => [name, String(value)]),
  ]);
}

function whyNotStarted(error: unknown, program: string): string {
  if (hasCode(error, "ENOENT"))
    return path.basename(program) === program ? "it is not on PATH" : "it does not exist, or its interpreter does not";
  if (hasCode(error, "EACCES")) return "it is not executable";
  if (hasCode(error, "E2BIG")) return "its arguments or its environment are too large. Pass large text in stdin";
  return error instanceof Error ? error.message : String(error);
}

/**
 * Runs `create` or `destroy`, and gives its standard output. The arguments have passed `checkCommand`, and are all known.
 * The message of an error that it throws is for the user, and holds no secret.
 */
export async function runCommand(
  step: "create" | "destroy",
  given: CommandArguments,
  { stackDir, variables, scrubber, show, kill }: CommandSetting,
): Promise<string> {
  const [program, ...args] = itemsOf(given[step]).map(String);
  if (program === undefined) return "";
  const failure = (what: string): Error => new Error(scrubber.scrub(`the ${step} program "${program}" ${what}`));
  const dir = String(given.dir ?? "");
  const cwd = path.resolve(stackDir, dir);
  if (!existsSync(cwd) || !statSync(cwd).isDirectory())
    throw failure(`cannot be started: its dir "${dir}" is not a directory`);
  kill?.throwIfAborted();

  const stdout = new KeptOutput();
  const showLines = (lines: readonly string[]): void => {
    if (lines.length > 0) show(scrubber.scrub(lines.join("\n")));
  };
  const run = async (): Promise<unknown[]> => {
    const child = spawn(program, args, { cwd, env: environmentOf(given, variables, cwd), detached: HAS_GROUPS });
    watchGroup(endWithExit(child), kill);
    // A program need not read all of its input.
    child.stdin.on("error", () => undefined).end(String(given.stdin ?? ""));
    child.stdout.on("data", (chunk: Buffer) => stdout.add(chunk));
    const streams = [child.stdout, child.stderr].map((stream) => {
      const lines = new Lines();
      stream.on("data", (chunk: Buffer) => showLines(lines.add(chunk)));
      return lines;
    });
    const ending = await once(child, "close");
    showLines(streams.flatMap((lines) => lines.end()));
    return ending;
  };
  const [code, signal] = await run().catch((error: unknown) => {
    throw failure(`cannot be started: ${whyNotStarted(error, program)}`);
  });
  if (code !== 0) throw failure(signal ? `was ended by ${String(signal)}` : `exited with code ${String(code)}`);
  if (step === "create" && stdout.isCut) show(CUT_NOTICE);
  return stdout.text;
}
