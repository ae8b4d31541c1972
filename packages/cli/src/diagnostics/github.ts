import { fullMessage, type Located } from "./located.ts";

const escapeData = (text: string): string => text.replace(/[%\p{Cc}]/gu, encodeURIComponent);
const escapeProperty = (text: string): string => escapeData(text).replace(/[:,]/g, encodeURIComponent);

function annotation(found: Located): string {
  const { severity, code, place } = found;
  const properties = {
    ...(place && { file: place.file, line: place.line, endLine: place.end_line }),
    // GitHub takes columns only within one line.
    ...(place && place.line === place.end_line && { col: place.column, endColumn: place.end_column }),
    title: code,
  };
  const list = Object.entries(properties).map(([name, value]) => `${name}=${escapeProperty(String(value))}`);
  return `::${severity} ${list.join(",")}::${escapeData(fullMessage(found))}\n`;
}

/** Workflow commands, which GitHub Actions shows on the lines of a pull request. */
export function formatGithub(diagnostics: readonly Located[]): string {
  return diagnostics.map(annotation).join("");
}
