import type { OptionDefinition, PositionalDefinition } from "./definition.ts";

export const stackPath = {
  path: { summary: "The stack's directory (default: .)" },
} as const satisfies Record<string, PositionalDefinition>;

/** They choose a stack and its state. */
export const settingsOptions = {
  env: { kind: "text", placeholder: "NAME", summary: "The environment to work on" },
  stack: { kind: "text", placeholder: "NAME", summary: "The stack of the workspace to work on" },
  engine: { kind: "text", placeholder: "NAME", summary: "The engine: pulumi, or the name of a plugin" },
} as const satisfies Record<string, OptionDefinition>;

/** For every command that compiles a stack. */
export const stackOptions = {
  ...settingsOptions,
  input: { kind: "list", placeholder: "NAME=VALUE", summary: "A value for an input" },
  "input-file": { kind: "list", placeholder: "FILE", summary: "Values for inputs, in YAML or JSON" },
  strict: { kind: "flag", summary: "Fail on warnings, except deprecations and advisory warnings" },
} as const satisfies Record<string, OptionDefinition>;

/** `--format`. The first is the default. */
export function formatOption<const Formats extends readonly [string, ...string[]]>(
  ...choices: Formats
): { readonly format: { readonly kind: "choice"; readonly choices: Formats; readonly summary: string } } {
  return { format: { kind: "choice", choices, summary: "The output format" } };
}

export const refreshOptions = {
  refresh: { kind: "flag", summary: "Read the real objects before planning" },
  "no-refresh": { kind: "flag", summary: "Plan from the state alone, even if ubx.yaml sets refresh" },
} as const satisfies Record<string, OptionDefinition>;

export const lockOption = {
  "lock-timeout": { kind: "text", placeholder: "DURATION", summary: "Wait this long for a lock, such as 90s or 5m" },
} as const satisfies Record<string, OptionDefinition>;

/** For every command that has an engine take steps. */
export const runOptions = {
  ...lockOption,
  parallelism: { kind: "text", placeholder: "N", summary: "Run at most N steps at once in a stack" },
  verbose: { kind: "flag", summary: "Show the engine's own log, without secrets" },
} as const satisfies Record<string, OptionDefinition>;
