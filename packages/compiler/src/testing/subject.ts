import type { CheckResult } from "@ubx/checker";
import { diagnostic, type Reporter, type Span } from "@ubx/diagnostics";
import type { Evaluation, SchemaSource, World } from "@ubx/ir";
import type { Expression, ObjectEntry } from "@ubx/parser";
import { evaluateExpression, type Typed } from "../values/evaluate-expression.ts";

export const UNDECIDED_HELP = "give it a value in the test's mocks, or in its inputs if it comes from an input";

/** The compiled stack that a test looks at. */
export interface Subject {
  readonly checked: CheckResult;
  readonly schemas: SchemaSource;
  readonly evaluation: Evaluation;
  readonly report: Reporter;
}

export function fail({ report }: Pick<Subject, "report">, span: Span, message: string, help?: string): undefined {
  report(diagnostic("test-failed", span, message, { help }));
}

/** Where there is no value, it reports why. */
export function valueOf({ checked, evaluation, report }: Subject, expression: Expression): Typed | undefined {
  const result = evaluateExpression(checked, evaluation, expression);
  result.errors?.forEach(report);
  return result.errors ? undefined : result;
}

/** A test sees the values of secret inputs, which the compile's own checks do not. It never prints them. */
export function worldOf({ world, secretInputs }: CheckResult): World {
  return { ...world, secretInput: ({ name, default: fallback }) => secretInputs.get(name) ?? fallback };
}

function keyOf({ key }: ObjectEntry): string | undefined {
  if (key.kind === "Identifier") return key.name;
  return key.kind === "StringLiteral" ? key.value : undefined;
}

/** Where a part of a value is written, as nearly as its literals tell. */
export function spanAt(written: Expression, path: readonly (string | number)[]): Span {
  const [step, ...rest] = path;
  const item = written.kind === "ListExpr" && typeof step === "number" ? written.items[step] : undefined;
  if (item) return spanAt(item, rest);
  const entry =
    written.kind === "ObjectExpr" && step !== undefined
      ? written.entries.find((one) => keyOf(one) === step)
      : undefined;
  if (!entry) return written.span;
  return rest.length === 0 ? entry.span : spanAt(entry.value, rest);
}
