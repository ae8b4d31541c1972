import { diagnostic, type Code, type Diagnostic, type Span } from "@ubx/diagnostics";
import { children, type Expr, type Failure } from "@ubx/ir";
import type { Scope, CheckRun } from "../context.ts";

const CODES: Record<Failure["kind"], Code> = {
  evaluation: "evaluation-failed",
  limit: "limit-exceeded",
  validation: "invalid-input",
  duplicate: "duplicate-instance",
  "unknown-field": "unknown-attribute",
  condition: "condition-failed",
  "too-late": "pending-not-allowed",
};

/** An expression that the checker made up has no place of its own, and takes that of its first part that has. */
export function spanOf(expr: Expr, session: CheckRun): Span | undefined {
  const parts = [expr];
  for (const part of parts) {
    const span = session.spans.get(part);
    if (span) return span;
    for (const inner of children(part)) parts.push(inner);
  }
  return undefined;
}

export function describeFailure({ kind, message, expr, address, input }: Failure, root: Scope): Diagnostic | undefined {
  const { session } = root;
  if (kind === "unknown-field" && session.warned.has(expr)) return undefined;
  const explanation = session.early.explanations.get(expr);
  if (explanation) return explanation();
  const span = spanOf(expr, session);
  if (kind === "condition") return diagnostic(CODES[kind], span, `${address}: ${message}`);
  if (input) {
    const given = address === undefined ? root.inputs.get(input.name)?.span : undefined;
    const related = given && span && [{ span, message: "this condition is false" }];
    return diagnostic(
      CODES[kind],
      given ?? span,
      `input "${input.name}"${address === undefined ? "" : ` of ${address}`} is not valid: ${message}`,
      { related },
    );
  }
  // Only an instance of a loop or a component says more than the place does.
  if (address === undefined || kind === "limit" || !(address.includes("[") || address.startsWith("component.")))
    return diagnostic(CODES[kind], span, message);
  return diagnostic(CODES[kind], span, `${message} (in ${address})`, {
    data: { kind: "in-instance", address, problem: message },
  });
}
