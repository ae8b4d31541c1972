import type { Palette } from "../terminal/palette.ts";
import { printable } from "../terminal/printable.ts";
import { excerpt } from "./excerpt.ts";
import type { Located, Place } from "./located.ts";

const where = ({ file, line, column }: Place): string => `${printable(file)}:${line}:${column}`;

function quoted({ quote, place, severity }: Located, paint: Palette): string[] {
  const line = quote && excerpt(quote.source, quote.span);
  if (!line || !place) return [];
  const number = String(place.line).padStart(5);
  const carets = paint(severity === "error" ? "red" : "yellow", "^".repeat(line.width));
  return [
    `${paint("dim", `${number} │`)} ${line.text}`,
    `${paint("dim", `${" ".repeat(number.length)} │`)} ${" ".repeat(line.indent)}${carets}`,
  ];
}

/** What, where, why, and what to do. */
export function formatDiagnostic(found: Located, paint: Palette): string {
  const { severity, code, message, help, place, related, environments } = found;
  const label = paint(severity === "error" ? "red" : "yellow", `${severity} ${code}:`);
  return [
    `${place ? `${paint("bold", where(place))} ` : ""}${label} ${printable(message)}`,
    ...quoted(found, paint),
    ...related.map((other) => `  ${where(other.place)} ${printable(other.message)}`),
    ...(environments ? [`  only in: ${environments.join(", ")}`] : []),
    ...(help === undefined ? [] : [`  ${paint("cyan", "help:")} ${printable(help)}`]),
  ].join("\n");
}

/** Each is followed by an empty line. */
export function formatDiagnostics(diagnostics: readonly Located[], paint: Palette): string {
  return diagnostics.map((found) => `${formatDiagnostic(found, paint)}\n\n`).join("");
}
