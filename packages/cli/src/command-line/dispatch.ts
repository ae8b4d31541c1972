import { nearest } from "@ubx/diagnostics";
import type { Argv, Options } from "yargs";
import { commands, type Arguments, type CommandName } from "../command-table.ts";
import { UserError } from "../exit.ts";
import { noSuchCommand, plainYargs, withCommands } from "./command-tree.ts";
import type { CommandDefinition, OptionDefinition } from "./definition.ts";

declare module "yargs" {
  interface Argv {
    /** Turns the usage line off. yargs accepts this, but its types leave it out. */
    usage(message: null): this;
  }
}

/** yargs' messages, without what was typed, which may be a secret: `%c` takes an argument and prints nothing. */
const messages = {
  "Invalid values:": "",
  "Argument: %s, Given: %s, Choices: %s": "--%s must be one of: %c%s",
};

/** A list is a text that may be repeated: an array of yargs' would also take the words that follow it. */
function yargsOption(name: string, option: OptionDefinition): Options {
  if (option.kind === "flag") return { type: "boolean", alias: option.alias };
  const coerce = (given: string | string[]): string | string[] => {
    if ([given].flat().includes("")) throw new Error(`--${name} needs a value`);
    if (option.kind === "list") return [given].flat();
    if (Array.isArray(given)) throw new Error(`--${name} is given more than once`);
    return given;
  };
  return {
    type: "string",
    alias: option.alias,
    coerce,
    choices: option.kind === "choice" ? option.choices : undefined,
  };
}

/** yargs alone would read `--dry-run=yes` as false, and would accept `-env`, `--y` and `--_`. */
function checkSpelling(name: CommandName, words: readonly string[]): void {
  const options = Object.entries<OptionDefinition>(commands[name].options);
  for (const word of words) {
    if (word === "--") return;
    if (!/^-./s.test(word) || /^-\d*\.?\d+$/.test(word)) continue;
    const [typed = "", value] = word.split("=");
    const [, option] = options.find(([long, { alias }]) => typed === `--${long}` || typed === `-${alias}`) ?? [];
    if (option?.kind === "flag" && value !== undefined) throw new UserError(`${typed} takes no value`);
    if (option) continue;
    // A value may be joined to the name, as in `-pVALUE` or a quoted "--token VALUE".
    const shown = typed.replace(/^(--[\w.-]*|-.).*/s, "$1");
    const spellings = options.map(([long]) => `--${long}`);
    const meant = nearest(typed, spellings);
    const help = meant ? `did you mean ${meant}?` : `\`ubx ${name} --help\` lists its options`;
    throw new UserError(`\`ubx ${name}\` has no option ${shown}`, help);
  }
}

/** Positionals are counted and not declared: yargs would lose `-` and all after `--`, and make an option of each. */
function declare(cli: Argv, name: CommandName, words: readonly string[]): void {
  if (!`${words.join(" ")} `.startsWith(`${name} `)) throw noSuchCommand(words);
  const { options, positionals }: CommandDefinition = commands[name];
  const required = Object.keys(positionals).filter((word) => positionals[word]?.required);
  const most = Object.values(positionals).some(({ many }) => many) ? Infinity : Object.keys(positionals).length;
  const needs = `\`ubx ${name}\` needs ${required.map((word) => word.toUpperCase()).join(" and ")}`;
  // yargs lays out a command's help on every run. With nothing to show, that takes no time.
  for (const [key, option] of Object.entries(options)) cli.option(key, { ...yargsOption(key, option), hidden: true });
  cli
    .usage(null)
    .middleware(() => checkSpelling(name, words), true)
    .demandCommand(required.length, most, needs, `\`ubx ${name}\` got too many arguments`)
    .strictOptions()
    .fail((message) => {
      throw new UserError(message.trim(), `\`ubx ${name} --help\` shows its usage`);
    });
}

function argumentsOf<Name extends CommandName>(name: Name, parsed: Readonly<Record<string, unknown>>): Arguments<Name> {
  const { options, positionals }: CommandDefinition = commands[name];
  const left = [parsed._].flat().slice(name.split(" ").length);
  return Object.fromEntries([
    ...Object.entries(options).map(([key, option]) => [key, parsed[key] ?? whenLeftOut(option)]),
    ...Object.entries(positionals).map(([key, { many }]) => [key, many ? left.splice(0) : left.shift()]),
  ]) as Arguments<Name>;
}

/** yargs is not told these, as it would also give the default to a `--format` that lacks its value. */
function whenLeftOut(option: OptionDefinition): unknown {
  return option.kind === "choice" ? option.choices[0] : { flag: false, list: [], text: undefined }[option.kind];
}

/** Reads the words after `ubx`, and calls `run` for the command that they name. A mistake throws a `UserError`. */
export function dispatch<Result>(
  words: readonly string[],
  run: <Name extends CommandName>(name: Name, args: Arguments<Name>) => Result,
): Result {
  let chosen: (() => Result) | undefined;
  const cli = withCommands(
    plainYargs().updateStrings(messages),
    (command, name) => declare(command, name, words),
    (name, parsed) => (chosen = () => run(name, argumentsOf(name, parsed))),
  );
  // With a callback, yargs neither prints nor ends the process.
  cli.parseSync([...words], {}, () => {});
  if (!chosen) throw noSuchCommand(words);
  return chosen();
}
