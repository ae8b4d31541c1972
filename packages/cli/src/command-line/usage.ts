import type { CommandDefinition, OptionDefinition } from "./definition.ts";

/** `ubx state mv FROM TO [PATH]` */
export function usage(name: string, { positionals }: CommandDefinition): string {
  const words = Object.entries(positionals).map(([word, { required, many }]) => {
    const shown = `${word.toUpperCase()}${many ? "..." : ""}`;
    return required ? shown : `[${shown}]`;
  });
  return ["ubx", name, ...words].join(" ");
}

/** What follows an option's name: `NAME=VALUE`, `text|json`, or for a flag nothing. */
export function placeholder(option: OptionDefinition): string {
  if (option.kind === "flag") return "";
  return option.kind === "choice" ? option.choices.join("|") : option.placeholder;
}

export function describeOption(option: OptionDefinition): string {
  if (option.kind === "list") return `${option.summary} (may be repeated)`;
  return option.kind === "choice" ? `${option.summary} (default: ${option.choices[0]})` : option.summary;
}
