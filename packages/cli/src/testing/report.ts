import type { Findings, TestRun } from "@ubx/compiler";
import { diagnosticJson } from "../diagnostics/json.ts";
import { locate, placeOf, type Located, type Place } from "../diagnostics/located.ts";

export interface ReportedTest {
  readonly name: string;
  readonly place: Place;
  readonly passed: boolean;
  readonly milliseconds: number;
  readonly failures: readonly Located[];
}

export interface Report {
  readonly tests: readonly ReportedTest[];
  /** Mistakes outside any one test. */
  readonly diagnostics: readonly Located[];
}

export function reportOf(runs: readonly TestRun[], others: readonly Findings[], cwd: string): Report {
  const tests = runs.flatMap((run) => run.tests);
  return {
    tests: tests.map((test) => {
      const { name, passed, milliseconds } = test;
      return { name, passed, milliseconds, place: placeOf(test, test.span, cwd), failures: locate(test, cwd) };
    }),
    diagnostics: [...others, ...runs].flatMap((findings) => locate(findings, cwd)),
  };
}

export function formatJson({ tests, diagnostics }: Report): string {
  const passed = tests.filter((test) => test.passed).length;
  const report = {
    passed,
    failed: tests.length - passed,
    tests: tests.map((test) => ({
      name: test.name,
      file: test.place.file,
      line: test.place.line,
      passed: test.passed,
      duration_ms: test.milliseconds,
      diagnostics: test.failures.map(diagnosticJson),
    })),
    diagnostics: diagnostics.map(diagnosticJson),
  };
  return `${JSON.stringify(report, null, 2)}\n`;
}
