import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { catalogue } from "@ubx/diagnostics";
import type { Argv } from "yargs";
import { commands, type CommandName } from "../command-table.ts";
import { plainYargs, withCommands } from "./command-tree.ts";
import type { CommandDefinition } from "./definition.ts";

export const shells = ["bash", "zsh"] as const;

function declare(cli: Argv, name: CommandName, cwd: string): void {
  const { options }: CommandDefinition = commands[name];
  const envs = path.join(cwd, "envs");
  for (const [key, option] of Object.entries(options)) {
    const choices = option.kind === "choice" ? option.choices : undefined;
    cli.option(key, { describe: option.summary, boolean: option.kind === "flag", choices });
  }
  if ("env" in options && existsSync(envs)) cli.choices("env", readdirSync(envs));
  if (name === "explain") cli.positional("code", { choices: Object.keys(catalogue) });
  if (name === "completion") cli.positional("shell", { choices: shells });
  cli.option("help", { describe: "Show this help", boolean: true });
}

/** Answers the completion script, which passes `--get-yargs-completions` and the words typed so far. */
export function completions(words: readonly string[], cwd: string): string[] {
  let offers: string[] = [];
  withCommands(plainYargs(), (command, name) => declare(command, name, cwd)).parseSync(
    [...words],
    {},
    (_error, _parsed, output) => void (offers = output.split("\n")),
  );
  // Options are offered only after a dash. Where nothing is offered, the shell offers files.
  return offers.filter((offer) => offer !== "" && offer.startsWith("-") === words.at(-1)?.startsWith("-"));
}

/** yargs takes the shell from `SHELL`, both for the script and for each answer, so both are told which one is meant. */
export function completionScript(shell: (typeof shells)[number]): string {
  let script = "";
  Object.assign(process.env, { SHELL: shell, ZSH_NAME: "" });
  plainYargs()
    .completion()
    .parseSync(["completion"], {}, (_error, _parsed, output) => void (script = output));
  return script
    .replace("ubx --get-yargs-completions", `SHELL=${shell} ZSH_NAME= $&`)
    .replaceAll("ubx completion", `$& ${shell}`);
}
