// What the recorder writes and the tests read.
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { Exported } from "./exports.ts";

/** Stands for the folder that held the project and its UBX_HOME, wherever a release wrote an absolute path. */
export const ROOT = "/RECORDED";

export interface Command {
  readonly args: readonly string[];
  readonly stdin?: string;
}

/** A command, and what the release answered. */
export interface Step extends Command {
  readonly code: number | undefined;
  readonly json: unknown;
}

/** The file `steps.json`. Its steps ran one after another, starting from the files that lie beside it. */
export interface Recording {
  readonly variables: Readonly<Record<string, string>>;
  readonly steps: readonly Step[];
}

/** The variables by which the recorded plugin, a shell script, finds a small engine to run. */
export const pluginVariables: Readonly<Record<string, string>> = {
  TRIAL_NODE: process.execPath,
  TRIAL_PLUGIN: path.join(fileURLToPath(new URL("..", import.meta.url)), "plugins", "fixtures", "plain-plugin.js"),
  QUIRK: "addresses",
  LOG: "/dev/null",
};

export interface RecordedOption {
  readonly name: string;
  readonly alias?: string;
  /** A placeholder such as `NAME`, or choices such as `text|json`. A flag has none. */
  readonly takes?: string;
}

export interface RecordedCommand {
  /** As in its usage: `ADDRESS`, `[PATH]`. */
  readonly positionals: readonly string[];
  readonly options: readonly RecordedOption[];
}

/** The file `names.json`. */
export interface Names {
  readonly commands: Readonly<Record<string, RecordedCommand>>;
  readonly executables: readonly string[];
  readonly exports: Readonly<Record<string, Exported>>;
  /** Each code's severity. */
  readonly diagnostics: Readonly<Record<string, string>>;
  /** What a `.iac` file may call. */
  readonly functions: readonly string[];
  /** What a `call` in the IR may name, for the SDK to evaluate it. */
  readonly sdkFunctions: readonly string[];
}

/** An entry of `programs.json`: a project that the release compiled without an error. */
export interface RecordedProgram {
  readonly name: string;
  readonly files: Readonly<Record<string, string>>;
  readonly environment: string;
  /** Whether it also passed with `strict`. */
  readonly strict: boolean;
  /** What `meaningOf` gave for the release's IR, with the release's evaluator. */
  readonly meaning: unknown;
}
