import { catalogue } from "@ubx/diagnostics";
import { version } from "../version.ts";
import { fullMessage, type Located, type Place } from "./located.ts";

function physicalLocation({ file, line, column, end_line, end_column }: Place): object {
  return {
    artifactLocation: { uri: file.split("/").map(encodeURIComponent).join("/") },
    region: { startLine: line, startColumn: column, endLine: end_line, endColumn: end_column },
  };
}

/** SARIF 2.1.0, for code scanning. GitHub refuses a file in which a result has no location, so those get `fallbackFile`. */
export function formatSarif(diagnostics: readonly Located[], fallbackFile: string): string {
  const fallback: Place = { file: fallbackFile, line: 1, column: 1, end_line: 1, end_column: 1 };
  const codes = [...new Set(diagnostics.map(({ code }) => code))];
  const rules = codes.map((code) => ({
    id: code,
    shortDescription: { text: catalogue[code].summary },
    help: { text: `Run \`ubx explain ${code}\`.` },
    defaultConfiguration: { level: catalogue[code].severity },
  }));
  const results = diagnostics.map((found) => ({
    ruleId: found.code,
    ruleIndex: codes.indexOf(found.code),
    level: found.severity,
    message: { text: fullMessage({ ...found, related: [] }) },
    locations: [{ physicalLocation: physicalLocation(found.place ?? fallback) }],
    relatedLocations: found.related.map(({ place, message }, id) => ({
      id,
      physicalLocation: physicalLocation(place),
      message: { text: message },
    })),
  }));
  const run = { tool: { driver: { name: "ubx", version, rules } }, columnKind: "unicodeCodePoints", results };
  const log = { $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] };
  return `${JSON.stringify(log, null, 2)}\n`;
}
