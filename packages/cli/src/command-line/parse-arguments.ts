import { nearest } from "@ubx/diagnostics";
import parse from "yargs-parser";
import { commands, type Arguments, type CommandName } from "../command-table.ts";
import { UserError } from "../exit.ts";
import type { CommandDefinition, OptionDefinition } from "./definition.ts";

/** With these, a value arrives as it was typed. */
const configuration = {
  "parse-numbers": false,
  "parse-positional-numbers": false,
  "dot-notation": false,
  "camel-case-expansion": false,
  "boolean-negation": false,
  "populate--": true,
  "strip-aliased": true,
} as const;

function optionValue(name: string, option: OptionDefinition, parsed: unknown): unknown {
  if (option.kind === "flag") return parsed === true;
  const given = parsed === undefined ? [] : [parsed].flat().map(String);
  if (given.includes("")) throw new UserError(`--${name} needs a value`);
  if (option.kind === "list") return given;
  if (given.length > 1) throw new UserError(`--${name} is given more than once`);
  const [value] = given;
  if (option.kind !== "choice") return value;
  if (value === undefined || option.choices.includes(value)) return value ?? option.choices[0];
  throw new UserError(`--${name} does not take "${value}"`, `choose one of: ${option.choices.join(", ")}`);
}

/** It names an option and never its value, which may be a secret. */
function checkOptionNames(command: CommandName, words: readonly string[]): void {
  const { options }: CommandDefinition = commands[command];
  const end = words.indexOf("--");
  for (const word of end < 0 ? words : words.slice(0, end)) {
    const [typed = "", value] = word.split("=");
    if (!/^-[^\d]/.test(typed)) continue;
    const option = Object.entries(options).find(([name, { alias }]) => typed === `--${name}` || typed === `-${alias}`);
    if (!option) {
      const meant = nearest(
        typed,
        Object.keys(options).map((name) => `--${name}`),
      );
      throw new UserError(
        `\`ubx ${command}\` has no option ${typed}`,
        meant ? `did you mean ${meant}?` : `\`ubx ${command} --help\` lists its options`,
      );
    }
    if (option[1].kind === "flag" && value !== undefined) throw new UserError(`${typed} takes no value`);
  }
}

function positionalValues(command: CommandName, words: readonly string[]): Record<string, unknown> {
  const { positionals }: CommandDefinition = commands[command];
  const help = `\`ubx ${command} --help\` shows its usage`;
  const left = [...words];
  const values: Record<string, unknown> = {};
  for (const [name, { required, many }] of Object.entries(positionals)) {
    if (required && left.length === 0) throw new UserError(`\`ubx ${command}\` needs ${name.toUpperCase()}`, help);
    values[name] = many ? left.splice(0) : left.shift();
  }
  if (left.length > 0) throw new UserError(`\`ubx ${command}\` got too many arguments`, help);
  return values;
}

/** Reads the words after a command's name. It uses yargs' parser alone: all of yargs takes longer to load than Node. */
export function parseArguments<Name extends CommandName>(command: Name, words: readonly string[]): Arguments<Name> {
  checkOptionNames(command, words);
  const definition: CommandDefinition = commands[command];
  const options = Object.entries(definition.options);
  const parsed = parse([...words], {
    configuration,
    boolean: options.filter(([, { kind }]) => kind === "flag").map(([name]) => name),
    string: options.filter(([, { kind }]) => kind !== "flag").map(([name]) => name),
    alias: Object.fromEntries(options.flatMap(([name, { alias }]) => (alias ? [[name, alias]] : []))),
  });
  return {
    ...Object.fromEntries(options.map(([name, option]) => [name, optionValue(name, option, parsed[name])])),
    ...positionalValues(command, [...parsed._, ...(parsed["--"] ?? [])].map(String)),
  } as Arguments<Name>;
}
