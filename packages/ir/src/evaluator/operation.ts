import * as stdlib from "@ubx/stdlib";
import type { ExprOf, Operator } from "../model.ts";
import { spend, unknownOf, type EvaluationContext } from "./context.ts";
import { evaluateExpr } from "./expression.ts";
import { readAhead } from "./files.ts";
import { areEqual, isLess, isNull, not } from "./partial/compare.ts";
import { between, either, NOTHING_KNOWN, rangeOf } from "./partial/facts.ts";
import { forEachOption, reason } from "./partial/reasoning.ts";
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

const onRanges: Partial<Record<Eager, (left: PartialValue, right: PartialValue) => PartialValue | undefined>> = {
  "<": isLess,
  ">": (left, right) => isLess(right, left),
  "<=": (left, right) => not(isLess(right, left)),
  ">=": (left, right) => not(isLess(left, right)),
  "+": (left, right) => between(rangeOf(left)[0] + rangeOf(right)[0], rangeOf(left)[1] + rangeOf(right)[1]),
  "-": (left, right) => between(rangeOf(left)[0] - rangeOf(right)[1], rangeOf(left)[1] - rangeOf(right)[0]),
  "*": (left, right) => (left === 0 || right === 0 ? 0 : undefined),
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
      result = apply(expr, operator, result, value, context) ?? unknownOf(expr);
  }
  return result instanceof Unknown && context.run.world.defer ? undefined : result;
}

function apply(
  expr: ExprOf<"operation">,
  operator: Eager,
  left: PartialValue,
  right: PartialValue,
  context: EvaluationContext,
): PartialValue | undefined {
  const operands = [left, right];
  if (operator !== "==" && operator !== "!=") {
    if (!(left instanceof Unknown || right instanceof Unknown)) return arithmetic[operator](left, right);
    const compute = ([a = null, b = null]: readonly PartialValue[]): PartialValue | undefined =>
      a instanceof Unknown || b instanceof Unknown ? onRanges[operator]?.(a, b) : arithmetic[operator](a, b);
    return reason(expr, context, operands, () => forEachOption(operands, compute));
  }
  spend(context.run, Math.min(stepsToCompare(left), stepsToCompare(right)));
  const compare = (): boolean | undefined => (operator === "==" ? areEqual(left, right) : not(areEqual(left, right)));
  const isDecided =
    left === null || right === null ? isNull(left ?? right) !== undefined : !operands.some(containsUnknown);
  return isDecided ? compare() : reason(expr, context, operands, compare);
}

function firstSet(expr: ExprOf<"operation">, context: EvaluationContext): PartialValue | undefined {
  for (const [index, operand] of expr.operands.entries()) {
    const value = evaluateExpr(operand, context);
    const missing = isNull(value);
    if (missing === false) return value;
    if (missing) continue;
    const others = expr.operands.slice(index + 1);
    readAhead(others, context);
    return reason(expr, context, [value], (tentative) => {
      if (!(value instanceof Unknown) || value.facts?.kind !== "options") return NOTHING_KNOWN;
      const present = value.facts.options.filter((option) => option !== null);
      return either([...present, ...others.map((other) => evaluateExpr(other, tentative))]);
    });
  }
  return null;
}

/** `decisive` settles the whole chain, even after an unknown; but what follows an unknown may never run, so cannot fail. */
function decide({ operands }: ExprOf<"operation">, decisive: boolean, context: EvaluationContext): boolean | undefined {
  let current = context;
  for (const operand of operands) {
    const value = evaluateExpr(operand, current);
    const guarded = current !== context;
    if (value instanceof Unknown) {
      current = { ...context, onFailure: "ignore" };
      if (context.attempt && !context.run.world.defer) context.attempt.mayFail = true;
    } else if ((guarded ? value : stdlib.condition(value)) === decisive) return decisive;
  }
  return current === context ? !decisive : undefined;
}
