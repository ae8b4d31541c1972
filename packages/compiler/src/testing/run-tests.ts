import { diagnostic, hasErrors, type Span } from "@ubx/diagnostics";
import type { CompileOptions, Findings } from "../api.ts";
import { inOrder } from "../reading/order.ts";
import type { Reader } from "../reading/reader.ts";
import { placeInWorkspace } from "../workspace/placement.ts";
import { runTest, type Outcome } from "./run-test.ts";
import { findTests, type FoundTest } from "./test-files.ts";

export interface TestOptions extends CompileOptions {
  /** The absolute path of the one test file, or folder of them, to look at. */
  readonly only?: string;
  /** Text that a test's name must contain, in any case. */
  readonly filter?: string;
}

/** Its diagnostics say why it failed. */
export interface TestResult extends Findings {
  readonly name: string;
  readonly span: Span;
  readonly passed: boolean;
  readonly milliseconds: number;
}

/** Its diagnostics are the mistakes in the test files themselves. */
export interface TestRun extends Findings {
  readonly tests: readonly TestResult[];
}

function open(options: TestOptions): { reader: Reader; found: FoundTest[] } {
  const { reader } = placeInWorkspace({ ...options, allowEmpty: true });
  return { reader, found: hasErrors(reader.diagnostics) ? [] : findTests(reader, options.only) };
}

function outcomeOf(options: TestOptions, reader: Reader, { test, sound }: FoundTest): Outcome {
  const file = reader.source(test.span.file);
  if (sound && file) return runTest({ ...options, cache: reader.cache }, file, test);
  return {
    failures: [diagnostic("test-failed", test.span, "the test did not run, because its file has a mistake")],
    compilations: [],
  };
}

/** Reports the mistakes in a stack's test files, and runs no test. */
export function checkTests(options: TestOptions): Findings {
  return open(options).reader.findings();
}

/** Runs a stack's tests, with no engine and no credentials. */
export function runTests(options: TestOptions): TestRun {
  const { reader, found } = open(options);
  const own = reader.findings();
  const filter = options.filter?.toLowerCase() ?? "";
  const chosen = found.filter(({ test }) => test.name.toLowerCase().includes(filter));
  const tests = chosen.map((one): TestResult => {
    const start = Date.now();
    const { failures, compilations } = outcomeOf(options, reader, one);
    // A test that passed keeps nothing of its compiles alive.
    const all = failures.length === 0 ? [own] : [own, ...compilations];
    return {
      name: one.test.name,
      span: one.test.span,
      passed: failures.length === 0,
      milliseconds: Date.now() - start,
      directory: own.directory,
      diagnostics: inOrder(failures),
      source: (file) => all.map((findings) => findings.source(file)).find((source) => source !== undefined),
      mayQuote: (span) => all.every((findings) => findings.mayQuote(span)),
    };
  });
  return { ...own, tests };
}
