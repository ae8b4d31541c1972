import type { Argv } from "yargs";
import { commands, isCommandName } from "../command-table.ts";
import { commandWords, noSuchCommand, plainYargs } from "./command-tree.ts";
import type { CommandDefinition } from "./definition.ts";
import { describeOption, placeholder, usage } from "./usage.ts";

function overview(page: Argv, group: string | undefined): Argv {
  const prefix = group === undefined ? "" : `${group} `;
  page.usage(`Usage: ubx ${prefix}COMMAND [OPTIONS]`);
  for (const [name, { summary }] of Object.entries(commands)) {
    // yargs would read a second word as an argument, so a no-break space joins the two.
    if (name.startsWith(prefix)) page.command(name.replace(" ", "\u00a0"), summary);
  }
  if (group === undefined) page.option("version", { describe: "Print the version" });
  return page.epilogue("`ubx COMMAND --help` shows a command's options and an example.");
}

function commandPage(page: Argv, name: string, command: CommandDefinition): Argv {
  page.usage(`Usage: ${usage(name, command)} [OPTIONS]\n\n${command.summary}`);
  for (const [word, { summary }] of Object.entries(command.positionals))
    page.option(word.toUpperCase(), { describe: summary, group: "Positionals:" });
  for (const [option, definition] of Object.entries(command.options)) {
    const value = placeholder(definition);
    page.option(value ? `${option} ${value}` : option, {
      describe: describeOption(definition),
      alias: definition.alias,
    });
  }
  return page.example(...command.example);
}

/** The help for the command, or the group of commands, that these words name. */
export async function help(words: readonly string[], columns: number): Promise<string> {
  const page = plainYargs().wrap(Math.min(columns, 120));
  const [first, second] = words;
  const name = [`${first} ${second}`, `${first}`].find(isCommandName);
  if (name) commandPage(page, name, commands[name]);
  else if (first === undefined || (second === undefined && commandWords(first).length > 0)) overview(page, first);
  else throw noSuchCommand(words);
  const text = await page.option("help", { alias: "h", describe: "Show this help" }).getHelp();
  return text.replaceAll("\u00a0", " ");
}
