import type { Located } from "../diagnostics/located.ts";
import { formatDiagnostic } from "../diagnostics/text.ts";
import { escapeMarkup } from "../terminal/markup.ts";
import { paletteFor } from "../terminal/palette.ts";
import { printable } from "../terminal/printable.ts";
import type { Report, ReportedTest } from "./report.ts";

function attributes(values: Readonly<Record<string, string | number>>): string {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${escapeMarkup(printable(String(value)))}"`)
    .join("");
}

function problem(element: "failure" | "error", found: readonly Located[]): string {
  const text = found.map((one) => formatDiagnostic(one, paletteFor(false))).join("\n");
  return `<${element}${attributes({ message: found[0]?.message ?? "", type: found[0]?.code ?? "" })}>${escapeMarkup(text)}</${element}>`;
}

function totals(tests: readonly ReportedTest[], errors: number): Record<string, number> {
  const time = tests.reduce((sum, { milliseconds }) => sum + milliseconds, 0) / 1000;
  return { tests: tests.length + errors, failures: tests.filter(({ passed }) => !passed).length, errors, time };
}

function testCase({ name, place: { file, line }, passed, milliseconds, failures }: ReportedTest): string {
  const start = `    <testcase${attributes({ name, classname: file, file, line, time: milliseconds / 1000 })}`;
  return passed ? `${start}/>` : `${start}>${problem("failure", failures)}</testcase>`;
}

/** A suite for each file. A mistake outside any test is a case with an error, so that no CI takes the run for a pass. */
export function formatJunit({ tests, diagnostics }: Report): string {
  const fileOf = ({ place }: Located | ReportedTest): string => place?.file ?? "ubx";
  const suites = [...new Set([...tests, ...diagnostics].map(fileOf))].flatMap((file) => {
    const own = tests.filter((test) => fileOf(test) === file);
    const mistakes = diagnostics.filter((found) => fileOf(found) === file);
    return [
      `  <testsuite${attributes({ name: file, ...totals(own, mistakes.length) })}>`,
      ...own.map(testCase),
      ...mistakes.map(
        (found) =>
          `    <testcase${attributes({ name: found.code, classname: file })}>${problem("error", [found])}</testcase>`,
      ),
      "  </testsuite>",
    ];
  });
  const root = `<testsuites${attributes({ name: "ubx", ...totals(tests, diagnostics.length) })}>`;
  return ['<?xml version="1.0" encoding="UTF-8"?>', root, ...suites, "</testsuites>", ""].join("\n");
}
