import type { CommandDefinition, Values } from "./command-line/definition.ts";
import { formatOption, stackOptions, stackPath } from "./command-line/shared-options.ts";
import type { Context } from "./context.ts";
import type { ExitCode } from "./exit.ts";

/** Every command, in the order of help. A name of two words, like `state list`, is a subcommand. */
export const commands = {
  fmt: {
    summary: "Format .iac files in place, and list those that change",
    positionals: { paths: { summary: "Files and directories, or - for standard input (default: .)", many: true } },
    options: {
      check: { kind: "flag", summary: "Write nothing, and fail if a file is not formatted" },
      "dry-run": { kind: "flag", summary: "Write nothing, and print the changes as a diff" },
    },
    example: ["ubx fmt --check", "Fail if any file under this directory is not formatted"],
  },
  ir: {
    summary: "Print the IR that an engine would get",
    positionals: stackPath,
    options: { ...stackOptions, ...formatOption("text", "json") },
    example: ["ubx ir --env prod", "Print the production program as JSON"],
  },
} as const satisfies Record<string, CommandDefinition>;

export type CommandName = keyof typeof commands;
export type Arguments<Name extends CommandName> = Values<(typeof commands)[Name]>;

interface Implementation<Name extends CommandName> {
  run(args: Arguments<Name>, context: Context): ExitCode | Promise<ExitCode>;
}

/** Each is loaded only when it runs, so that no command pays for another's imports. */
export const implementations: { readonly [Name in CommandName]: () => Promise<Implementation<Name>> } = {
  fmt: () => import("./commands/fmt.ts"),
  ir: () => import("./commands/ir.ts"),
};
