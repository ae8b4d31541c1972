import type { CommandDefinition, OptionDefinition } from "./definition.ts";
import { formatOption, stackOptions } from "./shared-options.ts";

export const changedSinceOption = {
  "changed-since": {
    kind: "text",
    placeholder: "REF",
    summary: "Take only the stacks that differ from this git revision, and those that read them",
  },
} as const satisfies Record<string, OptionDefinition>;

export const diffCommand = {
  summary: "Show what the edits since a git revision would change, without an engine, state or credentials",
  positionals: {
    ref: { summary: "The branch, tag or commit to compare with (default: HEAD)" },
    path: { summary: "A stack or a workspace (default: .)" },
  },
  options: {
    ...stackOptions,
    "all-envs": { kind: "flag", summary: "Compare every environment that is declared, or named in the source" },
    "read-outside": { kind: "flag", summary: "Let the source read files outside the repository" },
    "detailed-exitcode": { kind: "flag", summary: "Exit 2 if there are changes" },
    ...formatOption("text", "json", "markdown"),
  },
  example: ["ubx diff origin/main --all-envs --format markdown", "Describe a pull request"],
} as const satisfies CommandDefinition;
