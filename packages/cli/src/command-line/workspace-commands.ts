import type { CommandDefinition } from "./definition.ts";
import { changedSinceOption } from "./diff-command.ts";
import { formatOption, runOptions, refreshOptions, settingsOptions, stackOptions } from "./shared-options.ts";

export const DEFAULT_PARALLEL = 4;

const name = {
  name: { summary: "The workspace's name or directory (default: the workspace that contains the current directory)" },
} as const;
const yes = { yes: { kind: "flag", alias: "y", summary: "Do not ask for confirmation" } } as const;
const parallel = {
  parallel: {
    kind: "text",
    placeholder: "N",
    summary: `Work on up to N stacks at once (default: ${DEFAULT_PARALLEL})`,
  },
} as const;
const everyStack = { ...stackOptions, ...parallel } as const;
const everyState = { ...settingsOptions, ...parallel } as const;

/** The commands that work on every stack of a workspace, in the order of help. */
export const workspaceCommands = {
  "workspace validate": {
    summary: "Check every stack of a workspace for errors, offline",
    positionals: name,
    options: {
      ...everyStack,
      ...changedSinceOption,
      compile: { kind: "flag", summary: "Also run the TypeScript compiler on the generated programs" },
      "all-envs": { kind: "flag", summary: "Check every environment that is declared, or named in the source" },
      ...formatOption("text", "json", "sarif", "github"),
    },
    example: ["ubx workspace validate --all-envs", "Check every stack in every environment"],
  },
  "workspace plan": {
    summary: "Show what an apply of every stack would change",
    positionals: name,
    options: {
      ...everyStack,
      ...changedSinceOption,
      ...refreshOptions,
      ...runOptions,
      out: { kind: "text", placeholder: "FILE", summary: "Save the plans in one file for workspace apply --plan" },
      "detailed-exitcode": { kind: "flag", summary: "Exit 2 if there are changes" },
      ...formatOption("text", "json", "markdown"),
    },
    example: ["ubx workspace plan --env prod --format markdown", "Describe the changes for a pull request"],
  },
  "workspace apply": {
    summary: "Deploy every stack, each after those that it depends on",
    positionals: name,
    options: {
      ...yes,
      ...everyStack,
      ...changedSinceOption,
      ...refreshOptions,
      ...runOptions,
      plan: { kind: "text", placeholder: "FILE", summary: "Carry out a saved plan, unless it is stale for any stack" },
      ...formatOption("text", "json"),
    },
    example: ["ubx workspace apply --env prod", "Deploy every stack to production, after you confirm the plan"],
  },
  "workspace destroy": {
    summary: "Destroy every stack, each before those that it depends on",
    positionals: name,
    options: { ...yes, ...everyStack, ...runOptions, ...formatOption("text", "json") },
    example: ["ubx workspace destroy --env preview --yes", "Delete everything in one environment"],
  },
  "workspace drift": {
    summary: "Report how the real objects of every stack differ from state, and exit 2 if they do",
    positionals: name,
    options: { ...everyState, ...runOptions, ...formatOption("text", "json") },
    example: ["ubx workspace drift --env prod", "Look for changes made by hand in production"],
  },
  "workspace output": {
    summary: "Print the outputs of every stack",
    positionals: name,
    options: {
      ...everyState,
      "show-secrets": { kind: "flag", summary: "Print secrets as plain text" },
      ...formatOption("text", "json"),
    },
    example: ["ubx workspace output --env prod --format json", "Print all outputs for a script"],
  },
  "env list": {
    summary: "List the environments that are declared or have state",
    positionals: { path: { summary: "The directory of a stack or a workspace (default: .)" } },
    options: { stack: settingsOptions.stack, engine: settingsOptions.engine, ...formatOption("text", "json") },
    example: ["ubx env list", "Show each environment's backend, and what is deployed in it"],
  },
} as const satisfies Record<string, CommandDefinition>;
