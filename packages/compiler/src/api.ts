import type { CheckResult } from "@ubx/checker";
import type { Diagnostic, SourceFile } from "@ubx/diagnostics";

export interface SettingsOptions {
  /** The stack's directory, absolute. */
  readonly directory: string;
  /** It wins over every other way of choosing the environment. */
  readonly environment?: string;
  readonly engine?: string;
  /** The process's variables, for `UBX_ENV`, `UBX_HOME` and `UBX_INPUT_<name>`. */
  readonly variables?: Readonly<Record<string, string | undefined>>;
}

export interface CompileOptions extends SettingsOptions {
  /** As given to `--input`. Of several for one name, the last counts. */
  readonly inputs?: readonly { readonly name: string; readonly text: string }[];
  /** Absolute paths. A later file wins over an earlier one. */
  readonly inputFiles?: readonly string[];
  /** Makes errors of warnings, deprecations aside. `ubx.yaml` can ask for that too. */
  readonly strict?: boolean;
  /** Whether a required input without a value is `missing-input`. Otherwise it is only unknown. */
  readonly requireInputs?: boolean;
  /** Whether a directory without `.iac` files is an empty stack. Otherwise it is an error. */
  readonly allowEmpty?: boolean;
}

/** What is known of a stack without compiling it. */
export interface StackSettings {
  /** Absolute. */
  readonly directory: string;
  /** Where `ubx.lock` lies: the workspace's directory, else the stack's own. Absolute. */
  readonly root: string;
  readonly project: string;
  /** Whether `ubx.yaml` or the workspace names the project. Otherwise it is only the directory's name. */
  readonly projectIsWritten: boolean;
  readonly environment: string;
  /** A relative `file://` path starts from `directory`: `file://.ubx/state`, `file://../../.ubx/state`. */
  readonly backend: string;
  readonly engine: string;
  readonly secretsProvider: string | undefined;
  readonly strict: boolean;
}

/** Diagnostics, and the way to the text that they point at. */
export interface Findings {
  /** What the files in spans are relative to. Absolute. */
  readonly directory: string;
  /** Sorted by file and position, each once. */
  readonly diagnostics: readonly Diagnostic[];
  /** The file that a span names. Where it holds the values of inputs, those are blanked out. */
  source(file: string): SourceFile | undefined;
}

export interface LoadedSettings extends Findings {
  /** Absent if there are errors. */
  readonly settings: StackSettings | undefined;
}

export interface Compilation extends Findings {
  /** With errors in `ubx.yaml` or the workspace, these are a guess. */
  readonly settings: StackSettings;
  /** Absent if the checker could not start. Its program is whole only if no diagnostic is an error. */
  readonly checked: CheckResult | undefined;
}
