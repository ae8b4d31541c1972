import type { CommandDefinition } from "./definition.ts";
import { formatOption, runOptions, refreshOptions, stackOptions } from "./shared-options.ts";

export const DEFAULT_PARALLEL = 4;

const name = {
  name: { summary: "The workspace's name or directory (default: the workspace that contains the current directory)" },
} as const;
const yes = { yes: { kind: "flag", alias: "y", summary: "Do not ask for confirmation" } } as const;
const everyStack = {
  ...stackOptions,
  parallel: {
    kind: "text",
    placeholder: "N",
    summary: `Work on up to N stacks at once (default: ${DEFAULT_PARALLEL})`,
  },
} as const;

/** The commands that work on every stack of a workspace, in the order of help. */
export const workspaceCommands = {
  "workspace validate": {
    summary: "Check every stack of a workspace for errors, offline",
    positionals: name,
    options: {
      ...everyStack,
      compile: { kind: "flag", summary: "Also run the TypeScript compiler on the generated programs" },
      "all-envs": { kind: "flag", summary: "Check every environment that is named in the source" },
      ...formatOption("text", "json", "sarif", "github"),
    },
    example: ["ubx workspace validate --all-envs", "Check every stack in every environment"],
  },
  "workspace plan": {
    summary: "Show what an apply of every stack would change",
    positionals: name,
    options: {
      ...everyStack,
      ...refreshOptions,
      ...runOptions,
      "detailed-exitcode": { kind: "flag", summary: "Exit 2 if there are changes" },
      ...formatOption("text", "json", "markdown"),
    },
    example: ["ubx workspace plan --env prod --format markdown", "Describe the changes for a pull request"],
  },
  "workspace apply": {
    summary: "Deploy every stack, each after those that it depends on",
    positionals: name,
    options: { ...yes, ...everyStack, ...refreshOptions, ...runOptions, ...formatOption("text", "json") },
    example: ["ubx workspace apply --env prod", "Deploy every stack to production, after you confirm the plan"],
  },
  "workspace destroy": {
    summary: "Destroy every stack, each before those that it depends on",
    positionals: name,
    options: { ...yes, ...everyStack, ...runOptions, ...formatOption("text", "json") },
    example: ["ubx workspace destroy --env preview --yes", "Delete everything in one environment"],
  },
} as const satisfies Record<string, CommandDefinition>;
