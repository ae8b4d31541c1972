import type { CommandDefinition, Values } from "./command-line/definition.ts";
import { formatOption, stackOptions, stackPath } from "./command-line/shared-options.ts";
import type { Context } from "./context.ts";
import type { ExitCode } from "./exit.ts";

/** Every command, in the order of help. A name of two words, like `state list`, is a subcommand. */
export const commands = {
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
  ir: () => import("./commands/ir.ts"),
};
