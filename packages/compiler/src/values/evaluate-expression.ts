import type { CheckResult } from "@ubx/checker";
import { diagnostic, type Diagnostic } from "@ubx/diagnostics";
import type { Evaluation, PartialValue, Type } from "@ubx/ir";
import { parseExpression, type Expression } from "@ubx/parser";
import { EvaluationError, LimitError } from "@ubx/stdlib";
import { showValue } from "./show-value.ts";

export interface Typed {
  readonly value: PartialValue;
  readonly type: Type;
}

export type Evaluated = (Typed & { readonly errors?: never }) | { readonly errors: readonly Diagnostic[] };

/** Checks and evaluates one more expression in a stack's scope. */
export function evaluateExpression(checked: CheckResult, evaluation: Evaluation, expression: Expression): Evaluated {
  const { expr, diagnostics } = checked.checkExpression(expression);
  if (!expr) return { errors: diagnostics.filter(({ severity }) => severity === "error") };
  try {
    return { value: evaluation.valueOf(expr), type: expr.type };
  } catch (error) {
    if (!(error instanceof EvaluationError)) throw error;
    const code = error instanceof LimitError ? "limit-exceeded" : "evaluation-failed";
    return { errors: [diagnostic(code, expression.span, error.message)] };
  }
}

export type Answer = { readonly shown: string; readonly error?: never } | { shown?: never; readonly error: Diagnostic };

/** The value of an expression's text in a stack's scope, as compact JSON with secrets hidden; or its first error. */
export function evaluateText(checked: CheckResult, text: string): Answer {
  const { expression, diagnostics } = parseExpression(text);
  const result =
    diagnostics.length > 0 ? { errors: diagnostics } : evaluateExpression(checked, checked.evaluation, expression);
  if (!result.errors) return { shown: showValue(result.value, result.type) };
  return { error: result.errors[0] ?? diagnostic("evaluation-failed", expression.span, "this has no value") };
}
