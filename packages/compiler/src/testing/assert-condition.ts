import { findSecret, Unknown } from "@ubx/ir";
import type { Expression } from "@ubx/parser";
import { evaluateExpression } from "../values/evaluate-expression.ts";
import { ANY, SECRET } from "../values/parts.ts";
import { showValue } from "../values/show-value.ts";
import { differences, formatPath } from "./differences.ts";
import { fail, UNDECIDED_HELP, valueOf, type Subject } from "./subject.ts";

/** Of `a && b`, the first part that is false. */
function falsePart(subject: Subject, condition: Expression): Expression {
  if (condition.kind === "ParenExpr") return falsePart(subject, condition.inner);
  if (condition.kind !== "OperatorExpr" || condition.operators[0] !== "&&") return condition;
  const part = condition.operands.find((operand) => {
    const result = evaluateExpression(subject.checked, subject.evaluation, operand);
    return !result.errors && result.value === false;
  });
  return part ? falsePart(subject, part) : condition;
}

/** What the two sides of a comparison are. A secret on one side hides both, since they may be nearly equal. */
function explain({ checked, evaluation }: Subject, part: Expression): string {
  if (part.kind !== "OperatorExpr" || part.operators.length !== 1 || part.operators[0] === "||") return "";
  const [left, right] = part.operands.map((operand) => evaluateExpression(checked, evaluation, operand));
  if (!left || !right || left.errors || right.errors) return "";
  const type = findSecret(left.type) || findSecret(right.type) ? SECRET : ANY;
  const [first] = part.operators[0] === "==" ? differences(right.value, left.value, type, { subset: false }) : [];
  const { path = [], actual = left.value, expected = right.value } = first ?? {};
  const at = path.length > 0 ? `at ${formatPath(path)}, ` : "";
  return `: ${at}the left side is ${showValue(actual, type)} and the right side is ${showValue(expected, type)}`;
}

export function assertCondition(subject: Subject, condition: Expression): void {
  const result = valueOf(subject, condition);
  if (!result || result.value === true) return;
  if (result.value instanceof Unknown)
    return fail(
      subject,
      condition.span,
      "the condition depends on a value that is Pending and not mocked",
      UNDECIDED_HELP,
    );
  if (result.value !== false)
    return fail(
      subject,
      condition.span,
      `the condition must be true or false, but is ${showValue(result.value, result.type)}`,
    );
  const part = falsePart(subject, condition);
  fail(subject, part.span, `the condition is false${explain(subject, part)}`);
}
