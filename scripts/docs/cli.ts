import type { CommandDefinition } from "../../packages/cli/src/command-line/definition.ts";
import { stackOptions } from "../../packages/cli/src/command-line/shared-options.ts";
import { describeOption, placeholder, usage } from "../../packages/cli/src/command-line/usage.ts";
import { commands } from "../../packages/cli/src/command-table.ts";
import { code, fenced, table } from "./markdown.ts";

const introduction = `# The ubx command

Results go to stdout, progress and logs to stderr. Colour appears only on a terminal, and not when \`NO_COLOR\` is set.
A value is taken as typed, and one that starts with \`-\` is written \`--option=VALUE\`. ubx sends no telemetry.

| Exit code | Meaning |
|---|---|
| 0 | Done, with or without warnings |
| 1 | The program, the run or the usage failed |
| 2 | There are changes, where a command is asked to say so |
| 130 | Interrupted |`;

function optionRows(options: CommandDefinition["options"]): string[][] {
  return Object.entries(options).map(([name, option]) => [
    code(`${option.alias ? `-${option.alias}, ` : ""}--${name} ${placeholder(option)}`.trim()),
    describeOption(option),
  ]);
}

function section(name: string, command: CommandDefinition): string {
  const takesShared = Object.keys(stackOptions).every((option) => option in command.options);
  const own = Object.entries(command.options).filter(([option]) => !(takesShared && option in stackOptions));
  const rows = [
    ...Object.entries(command.positionals).map(([word, { summary }]) => [code(word.toUpperCase()), summary]),
    ...optionRows(Object.fromEntries(own)),
  ];
  const [line, effect] = command.example;
  return [
    `## ${name}`,
    `${code(usage(name, command))}: ${command.summary}.${takesShared ? " It takes the [stack options](#stack-options)." : ""}`,
    ...(rows.length > 0 ? [table(["Argument", "Meaning"], rows)] : []),
    fenced("sh", `# ${effect}\n${line}`),
  ].join("\n\n");
}

export function cliPage(): string {
  const entries = Object.entries(commands);
  return [
    introduction,
    table(
      ["Command", "Does"],
      entries.map(([name, { summary }]) => [`[${name}](#${name.replace(" ", "-")})`, summary]),
    ),
    "## Stack options",
    "These are for every command that compiles a stack. [Projects](projects.md) says what stands in when one is left out.",
    table(["Option", "Meaning"], optionRows(stackOptions)),
    ...entries.map(([name, command]) => section(name, command)),
  ].join("\n\n");
}
