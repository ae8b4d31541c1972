import { nearest } from "@ubx/diagnostics";
import { commands, type CommandName } from "../command-table.ts";
import { UserError } from "../exit.ts";

export function isCommandName(name: string): name is CommandName {
  return Object.hasOwn(commands, name);
}

/** The words that may follow `ubx`, or `ubx GROUP`. */
export function commandWords(group?: string): string[] {
  const names = Object.keys(commands).map((name) => name.split(" "));
  const words = names.flatMap(([first = "", second]) => {
    if (group === undefined) return [first];
    return first === group && second !== undefined ? [second] : [];
  });
  return [...new Set(words)];
}

/** The command that a command line starts with, and the words after it. */
export function findCommand(words: readonly string[]): { name: CommandName; rest: readonly string[] } {
  const [first = "", second = ""] = words;
  const pair = `${first} ${second}`;
  if (isCommandName(pair)) return { name: pair, rest: words.slice(2) };
  if (isCommandName(first)) return { name: first, rest: words.slice(1) };
  if (first.startsWith("-")) throw new UserError("the command comes before its options", "`ubx --help` lists them");

  const subcommands = commandWords(first);
  if (subcommands.length === 0) {
    const meant = nearest(first, commandWords());
    throw new UserError(
      `unknown command "${first}"`,
      meant ? `did you mean \`ubx ${meant}\`?` : "`ubx --help` lists the commands",
    );
  }
  const meant = nearest(second, subcommands);
  throw new UserError(
    second === "" || second.startsWith("-") ? `\`ubx ${first}\` needs a subcommand` : `unknown command "${pair}"`,
    meant ? `did you mean \`ubx ${first} ${meant}\`?` : `choose one of: ${subcommands.join(", ")}`,
  );
}
