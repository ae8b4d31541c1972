import { isList, type Value } from "@ubx/ir";
import type { ShownValue, StackOutput } from "@ubx/plugin-sdk/engine";
import { text } from "@ubx/stdlib";
import { printable } from "../terminal/printable.ts";

export const SENSITIVE = "[sensitive]";

export const formatKey = (key: string): string => (/^[A-Za-z_]\w*$/.test(key) ? key : formatValue(key));

/** On one line, as it would be written in a source file. */
export function formatValue(value: Value): string {
  if (typeof value === "number") return text(value);
  if (typeof value !== "object" || value === null) return printable(JSON.stringify(value));
  if (isList(value)) return `[${value.map(formatValue).join(", ")}]`;
  const entries = Object.entries(value).map(([key, part]) => `${formatKey(key)} = ${formatValue(part)}`);
  return entries.length === 0 ? "{}" : `{ ${entries.join(", ")} }`;
}

export function formatShown(shown: ShownValue): string {
  return shown.kind === "known"
    ? formatValue(shown.value)
    : shown.kind === "secret"
      ? "(secret)"
      : "(known after apply)";
}

export function formatOutput({ secret, value }: StackOutput): string {
  return value === undefined && secret ? SENSITIVE : formatValue(value ?? null);
}

/** `name = value`, with the signs aligned. */
export function assignments(pairs: readonly (readonly [name: string, shown: string])[]): string[] {
  const width = pairs.reduce((widest, [name]) => Math.max(widest, Math.min(printable(name).length, 40)), 0);
  return pairs.map(([name, shown]) => `${printable(name).padEnd(width)} = ${shown}`);
}

export function outputLines(outputs: readonly StackOutput[]): string[] {
  return assignments(outputs.map((output) => [output.name, formatOutput(output)]));
}
