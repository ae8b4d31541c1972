import type { ActionRules, CheckResult, PlannedAction } from "@ubx/checker";
import type { Diagnostic, SourceFile, Span } from "@ubx/diagnostics";
import type { Answers, EngineCheck, SchemaSource, Value } from "@ubx/ir";
import type { ModuleSupport } from "./modules/support.ts";
import type { CompileCache } from "./reading/cache.ts";
import type { FileSystem } from "./reading/file-system.ts";

export interface ReadOptions {
  /** Absolute. */
  readonly directory: string;
  /** By default the disk. */
  readonly fileSystem?: FileSystem;
  readonly cache?: CompileCache;
}

export interface SettingsOptions extends ReadOptions {
  /** A label in the workspace that `directory` is in. Without it, `directory` is the stack. */
  readonly stack?: string;
  /** It wins over every other way of choosing the environment. */
  readonly environment?: string;
  readonly engine?: string;
  /** The process's variables, for `UBX_ENV`, `UBX_HOME`, `UBX_CHECKS` and `UBX_INPUT_<name>`. */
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
  /** Runs no git and writes nothing, so a `git::` component that is not fetched yet is an error. */
  readonly offline?: boolean;
  /** With this, a Terraform module is a component. */
  readonly modules?: ModuleSupport;
  /** The packages whose providers run at another version than the stack says. What only the shipped version refuses is then a warning. */
  readonly otherVersions?: readonly string[];
  /** @deprecated It has no effect: `compile` always gives the whole program. `compileEdit` checks a part. */
  readonly focus?: Span;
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
  /** Where the environment's state may have been before its backend was changed. They are written like `backend`. */
  readonly otherBackends?: readonly string[];
  readonly engine: string;
  readonly secretsProvider: string | undefined;
  /** Who owns the stack on an `https://` backend. */
  readonly organization?: string;
  readonly strict: boolean;
  /** Whether a plan reads the real objects first, unless it is told otherwise. */
  readonly refresh?: boolean;
}

/** Diagnostics, and the way to the text that they point at. */
export interface Findings {
  /** What the files in spans are relative to. Absolute. */
  readonly directory: string;
  /** Sorted by file and position, each once. */
  readonly diagnostics: readonly Diagnostic[];
  /** The file that a span names. */
  source(file: string): SourceFile | undefined;
  /** Whether the line on which a span starts may be shown. One that gives values to inputs may hold a secret. */
  mayQuote(span: Span): boolean;
}

export interface LoadedSchemas extends Findings {
  /** Where `ubx.lock` lies. Absolute. */
  readonly root: string;
  readonly schemas: SchemaSource;
}

/** A Terraform provider that a stack chooses. */
export interface ProviderRequirement {
  /** The word that its types start with. */
  readonly name: string;
  readonly source: string;
  /** What its blocks ask for together, or `*`. */
  readonly constraint: string;
}

export interface LoadedSettings extends Findings {
  /** Absent if there are errors. */
  readonly settings: StackSettings | undefined;
}

/** What a plan knows of one unit: the attributes that are wholly known and not secret. */
export interface PlannedUnit {
  readonly address: string;
  /** Whether the plan creates, updates or replaces it. */
  readonly changes: boolean;
  readonly inputs: Readonly<Record<string, Value>>;
  readonly outputs: Readonly<Record<string, Value>>;
}

/** What a plan has to find out next, before a stack's instances are known. */
export interface Questions {
  /** Those whose arguments are known by now. `attributes` are the ones that the answer must have. */
  readonly lookups: readonly {
    readonly address: string;
    readonly type: string;
    readonly arguments: Readonly<Record<string, Value>>;
    readonly attributes: readonly string[];
  }[];
  /** `name` is what follows the `@`. */
  readonly stacks: readonly {
    readonly name: string;
    readonly project: string;
    readonly env: string;
    readonly outputs: readonly string[];
  }[];
  /** Whether `answered` would find out more by itself, from the secret inputs. */
  readonly canReveal: boolean;
}

/** The `forbid` rules of a stack's policies, for the changes of a plan. */
export interface ActionChecks extends Omit<ActionRules, "judge"> {
  /** It gives what is forbidden, with the stack's `checks` and ignores applied, and the errors of a pack that cannot be read. */
  check(changes: readonly PlannedAction[]): Findings;
}

export interface Compilation extends Findings {
  questions(): Questions;
  /** Compiles the stack again, with these answers and the earlier ones. Of each, it keeps only what was asked for. */
  answered(answers: Omit<Answers, "revealed">): Compilation;
  /** Runs the policies and the cloud rules again on these units. It gives what is new, and each rule that is still undecided. */
  checkPlanned(units: readonly PlannedUnit[]): Findings;
  /** The rules of packs hold even if the stack's own source is broken or gone. */
  actionChecks(): ActionChecks;
  /** With errors in `ubx.yaml` or the workspace, these are a guess. */
  readonly settings: StackSettings;
  /** Absent if the checker could not start. Its program is whole only if no diagnostic is an error. */
  readonly checked: CheckResult | undefined;
  /** The labels of the workspace's stacks that come before this one: those it names in `depends_on`, and those it reads. */
  readonly dependencies: readonly string[];
  /**
   * `diagnostics`, and what only a deploy with the chosen engine would refuse. `check` is that of the shipped engine
   * which `settings.engine` names, if it has one.
   */
  diagnosticsToDeploy(check?: EngineCheck): readonly Diagnostic[];
}

export interface Workspace {
  readonly name: string;
  /** Absolute, as are the stacks' directories. */
  readonly directory: string;
  /** As they are written. */
  readonly stacks: readonly { readonly label: string; readonly directory: string }[];
  /** Whether the workspace's own directory holds blocks to deploy, and yet is none of `stacks`. */
  readonly rootIsUnlisted: boolean;
}

export interface LoadedWorkspace extends Findings {
  /** Absent if there is none, or if there are errors. */
  readonly workspace: Workspace | undefined;
}

export interface WorkspaceCompilation extends Findings {
  /** By label, each after those that it depends on. Each has diagnostics of its own. */
  readonly stacks: ReadonlyMap<string, Compilation>;
}
