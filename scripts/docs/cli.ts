import type { CommandDefinition } from "../../packages/cli/src/command-line/definition.ts";
import { stackOptions } from "../../packages/cli/src/command-line/shared-options.ts";
import { describeOption, placeholder, usage } from "../../packages/cli/src/command-line/usage.ts";
import { commands } from "../../packages/cli/src/command-table.ts";
import { code, fenced, table } from "./markdown.ts";

const introduction = `# The ubx command

ubx prints results to stdout, and progress and logs to stderr. It uses colour only on a terminal, and not when
\`NO_COLOR\` is set. It sends no telemetry.

Write the command first, and then its options. An option's value is used exactly as you type it, so \`--env 1.10\` is not
read as a number. If the value starts with \`-\`, write it as \`--option=VALUE\`. Nothing after \`--\` is read as an option.

| Exit code | Meaning |
|---|---|
| 0 | The command succeeded, with or without warnings |
| 1 | The program has errors, the run failed, or the command line is wrong |
| 2 | \`drift\` found differences, or a plan with \`--detailed-exitcode\` has changes |
| 130 | The command was interrupted |`;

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
      ["Command", "What it does"],
      entries.map(([name, { summary }]) => [`[${name}](#${name.replace(" ", "-")})`, summary]),
    ),
    "## Stack options",
    "Every command that compiles a stack takes these options. [Projects](projects.md) gives the default for each.",
    table(["Option", "Meaning"], optionRows(stackOptions)),
    ...entries.map(([name, command]) => section(name, command)),
  ].join("\n\n");
}
