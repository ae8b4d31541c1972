import * as stdlib from "@ubx/stdlib";
import type { ExprOf, Operator } from "../model.ts";
import { spend, unknownOf, type EvaluationContext } from "./context.ts";
import { evaluateExpr } from "./expression.ts";
import { readAhead } from "./files.ts";
import { containsUnknown, Unknown, type PartialValue } from "./unknown.ts";
import { stepsToCompare } from "./work.ts";

type Eager = Exclude<Operator, "??" | "&&" | "||">;

const arithmetic: Record<Exclude<Eager, "==" | "!=">, (left: unknown, right: unknown) => number | boolean> = {
  "<": stdlib.lessThan,
  "<=": stdlib.lessOrEqual,
  ">": stdlib.greaterThan,
  ">=": stdlib.greaterOrEqual,
  "+": stdlib.add,
  "-": stdlib.subtract,
  "*": stdlib.multiply,
  "/": stdlib.divide,
  "%": stdlib.modulo,
};

export function evaluateOperation(expr: ExprOf<"operation">, context: EvaluationContext): PartialValue | undefined {
  const [first] = expr.operators;
  if (first === "??") return firstSet(expr, context);
  if (first === "&&" || first === "||") return decide(expr, first === "||", context);

  let result: PartialValue = null;
  for (const [index, operand] of expr.operands.entries()) {
    const value = evaluateExpr(operand, context);
    const operator = expr.operators[index - 1];
    if (operator === undefined) result = value;
    else if (operator !== "??" && operator !== "&&" && operator !== "||")
      result = apply(operator, result, value, context) ?? unknownOf(expr);
  }
  return result instanceof Unknown ? undefined : result;
}

function apply(
  operator: Eager,
  left: PartialValue,
  right: PartialValue,
  context: EvaluationContext,
): number | boolean | undefined {
  if (operator !== "==" && operator !== "!=") {
    return left instanceof Unknown || right instanceof Unknown ? undefined : arithmetic[operator](left, right);
  }
  spend(context.run, Math.min(stepsToCompare(left), stepsToCompare(right)));
  const same = areEqual(left, right);
  return same === undefined ? undefined : same === (operator === "==");
}

function areEqual(left: PartialValue, right: PartialValue): boolean | undefined {
  if (left === null || right === null) {
    const other = left ?? right;
    return other instanceof Unknown && !other.set ? undefined : other === null;
  }
  return containsUnknown(left) || containsUnknown(right) ? undefined : stdlib.equals(left, right);
}

function firstSet({ operands }: ExprOf<"operation">, context: EvaluationContext): PartialValue | undefined {
  for (const [index, operand] of operands.entries()) {
    const value = evaluateExpr(operand, context);
    if (value instanceof Unknown && !value.set) return readAhead(operands.slice(index + 1), context);
    if (value !== null) return value;
  }
  return null;
}

/** `decisive` settles the whole chain, even after an unknown; but what follows an unknown may never run, so cannot fail. */
function decide({ operands }: ExprOf<"operation">, decisive: boolean, context: EvaluationContext): boolean | undefined {
  let current = context;
  for (const operand of operands) {
    const value = evaluateExpr(operand, current);
    const guarded = current !== context;
    if (value instanceof Unknown) current = { ...context, onFailure: "ignore" };
    else if ((guarded ? value : stdlib.condition(value)) === decisive) return decisive;
  }
  return current === context ? !decisive : undefined;
}
