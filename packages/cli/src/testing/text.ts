import { formatDiagnostic, formatDiagnostics } from "../diagnostics/text.ts";
import type { Palette } from "../terminal/palette.ts";
import { counted, printable } from "../terminal/printable.ts";
import type { Report, ReportedTest } from "./report.ts";

function formatTest(
  { name, place, passed, milliseconds, failures }: ReportedTest,
  verbose: boolean,
  paint: Palette,
): string {
  const detail = paint("dim", `${printable(place.file)}:${place.line}${verbose ? `, ${milliseconds} ms` : ""}`);
  const heading = `${passed ? paint("green", "pass") : paint("red", "FAIL")} ${printable(name)}`;
  if (passed) return verbose ? `${heading}  ${detail}\n` : `${heading}\n`;
  const reasons = failures.map((found) => formatDiagnostic(found, paint).replace(/^/gm, "  "));
  return `${heading}  ${detail}\n${reasons.join("\n")}\n\n`;
}

export function formatText({ tests, diagnostics }: Report, verbose: boolean, paint: Palette): string {
  const failed = tests.filter(({ passed }) => !passed).length;
  const counts = [`${tests.length - failed} passed`, `${failed} failed`];
  if (diagnostics.length > 0) counts.push(counted(diagnostics.length, "other problem"));
  return [
    formatDiagnostics(diagnostics, paint),
    ...tests.map((test) => formatTest(test, verbose, paint)),
    `${paint(failed > 0 || diagnostics.length > 0 ? "red" : "green", counts.join(", "))}\n`,
  ].join("");
}
