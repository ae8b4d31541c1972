import { nearest } from "@ubx/diagnostics";
import yargs, { type Argv } from "yargs";
import { commands, isCommandName, type CommandName } from "../command-table.ts";
import { UserError } from "../exit.ts";

/** With these, a value arrives as it was typed, and an option has one spelling. */
const configuration = {
  "parse-numbers": false,
  "parse-positional-numbers": false,
  "dot-notation": false,
  "camel-case-expansion": false,
  "boolean-negation": false,
  "short-option-groups": false,
} as const;

/** yargs' own help is off, as it would take a directory named `help` for a request. */
export function plainYargs(): Argv {
  return yargs([]).scriptName("ubx").locale("en").help(false).version(false).parserConfiguration(configuration);
}

/** The words that may follow `ubx`, or `ubx GROUP`. */
export function commandWords(group?: string): string[] {
  const prefix = group === undefined ? "" : `${group} `;
  const names = Object.keys(commands).filter((name) => name.startsWith(prefix));
  return [...new Set(names.map((name) => name.slice(prefix.length).replace(/ .*/, "")))];
}

/** Gives yargs every command. It calls `build` for the one that a command line names. */
export function withCommands(
  cli: Argv,
  build: (command: Argv, name: CommandName) => void,
  handle?: (name: CommandName, parsed: Readonly<Record<string, unknown>>) => void,
  group?: string,
): Argv {
  for (const word of commandWords(group)) {
    const name = group === undefined ? word : `${group} ${word}`;
    if (!isCommandName(name))
      cli.command(word, commandWords(name).join(", "), (inner) => withCommands(inner, build, handle, name));
    else
      cli.command(
        word,
        commands[name].summary,
        (command) => build(command, name),
        (parsed) => handle?.(name, parsed),
      );
  }
  return cli;
}

/** For a command line that does not start with a command. */
export function noSuchCommand([first = "", second = ""]: readonly string[]): UserError {
  const subcommands = commandWords(first);
  const [prefix, word, known] =
    subcommands.length > 0 ? [`${first} `, second, subcommands] : ["", first, commandWords()];
  const meant = nearest(word, known);
  const list = prefix ? `choose one of: ${known.join(", ")}` : "`ubx --help` lists the commands";
  if (word.startsWith("-")) return new UserError("the command comes before its options", list);
  const problem = prefix && word === "" ? `\`ubx ${first}\` needs a subcommand` : `unknown command "${prefix}${word}"`;
  return new UserError(problem, meant ? `did you mean \`ubx ${prefix}${meant}\`?` : list);
}
