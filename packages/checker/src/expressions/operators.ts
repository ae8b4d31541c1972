import type { Span } from "@ubx/diagnostics";
import { awaited, mayBeNull, type Expr, type Type } from "@ubx/ir";
import type { ConditionalExpr, Expression, OperatorExpr, UnaryExpr } from "@ubx/parser";
import { fail, INVALID, type CheckContext } from "../context.ts";
import { assumeBranches, assumeOperands } from "../early/assumptions.ts";
import { ANY, BOOL, chosenBy, computedFrom, nonNull, nullable, NUMBER } from "../types/basic.ts";
import { aType, conversionHelp } from "../types/describe.ts";
import { mayBeEqual, unify } from "../types/unify.ts";
import { conditional, literal, typesOf } from "./build.ts";
import { checkOperand, expectType } from "./expect.ts";
import { checkExpression } from "./expression.ts";
import { keepingInstances, withoutInstances } from "./instances.ts";

export function checkUnary({ operator, operand: node }: UnaryExpr, context: CheckContext): Expr {
  const type = operator === "!" ? BOOL : NUMBER;
  const operand = checkOperand(node, type, `the operand of "${operator}"`, context);
  if (operand.kind === "literal" && typeof operand.value === "number") return literal(0 - operand.value);
  return { kind: "unary", type: computedFrom(type, [operand.type]), operator, operand };
}

export function checkOperation(node: OperatorExpr, context: CheckContext): Expr {
  const { operators } = node;
  const [first] = operators;
  if (first === "??") return checkFallbacks(node, context);
  if (first === "==" || first === "!=") return checkEquality(node, context);

  const logical = first === "&&" || first === "||";
  const ordering = first === "<" || first === "<=" || first === ">" || first === ">=";
  if (ordering && operators.length > 1) {
    return fail(context, "type-mismatch", node.span, "comparisons cannot be chained", {
      help: "join them: a < b && b < c",
    });
  }
  let mistaken = false;
  const given = node.operands.map((operand, index) => {
    const operator = operators[Math.max(0, index - 1)];
    // `"a" + "b"` is one mistake, not two.
    const report: CheckContext["report"] = (found) => {
      const own = found.span === operand.span && found.code === "type-mismatch";
      const joinsText = own && operator === "+" && found.data?.kind === "wrong-type" && found.data.found === "string";
      if (!own || logical || !mistaken)
        context.report(
          joinsText
            ? { ...found, help: 'to add, convert it with tonumber(...); to join text, write "${a}${b}"' }
            : found,
        );
      mistaken ||= own;
    };
    return checkOperand(operand, logical ? BOOL : NUMBER, `an operand of "${operator}"`, { ...context, report });
  });
  if (mistaken) return INVALID;
  const operands = logical ? assumeOperands(given, context.scope) : given;
  return {
    kind: "operation",
    type: computedFrom(logical || ordering ? BOOL : NUMBER, typesOf(operands)),
    operators,
    operands,
  };
}

const isNullLiteral = (expr: Expr): boolean => expr.kind === "literal" && expr.value === null;

function checkEquality(node: OperatorExpr, context: CheckContext): Expr {
  const { operators } = node;
  const given = node.operands.map((operand) => checkExpression(operand, context));
  if (given.length === 2 && given.some(isNullLiteral)) {
    return { kind: "operation", type: chosenBy(BOOL, typesOf(given)), operators, operands: given };
  }
  const operands = given.map((operand) => withoutInstances(operand, context.scope));
  for (let index = 1; index < operands.length; index++) {
    const left = index === 1 ? (operands[0]?.type ?? ANY) : BOOL;
    const right = operands[index]?.type ?? ANY;
    if (mayBeEqual(left, right)) continue;
    const help = awaited(left).kind === "string" ? conversionHelp(left, right) : conversionHelp(right, left);
    return fail(context, "type-mismatch", node.span, `${aType(left)} can never equal ${aType(right)}`, {
      help: help ?? conversionHelp(right, left),
    });
  }
  return { kind: "operation", type: computedFrom(BOOL, typesOf(operands)), operators, operands };
}

/** The one type of several alternatives. Where there is none, the mistake is reported and the type is `any`. */
function alternatives(types: readonly Type[], what: string, span: Span, context: CheckContext): Type | undefined {
  let all = types[0] ?? ANY;
  for (const type of types.slice(1)) {
    const both = unify(all, type);
    if (!both) {
      fail(
        context,
        "type-mismatch",
        span,
        `${what} must have one type, but one is ${aType(all)} and the other ${aType(type)}`,
        { help: conversionHelp(type, all) },
      );
      return undefined;
    }
    all = both;
  }
  return all;
}

function checkFallbacks(node: OperatorExpr, context: CheckContext): Expr {
  const given = assumeOperands(
    node.operands.map((operand) => checkExpression(operand, context)),
    context.scope,
  );
  const waits = given.slice(0, -1).some(({ type }) => type.kind === "pending");
  return keepingInstances(
    waits ? given.map((operand) => withoutInstances(operand, context.scope)) : given,
    context.scope,
    (operands): Expr => {
      const types = typesOf(operands);
      const type = alternatives(types, 'both sides of "??"', node.span, context);
      if (!type) return INVALID;
      return {
        kind: "operation",
        type: chosenBy(nullable(nonNull(type), types.every(mayBeNull)), types.slice(0, -1)),
        operators: node.operators,
        operands,
      };
    },
  );
}

export function checkCondition(node: Expression, context: CheckContext): Expr {
  return checkOperand(node, BOOL, "the condition", context);
}

export function checkConditional(node: ConditionalExpr, context: CheckContext): Expr {
  const condition = checkCondition(node.condition, context);
  const branches = [node.whenTrue, node.whenFalse].map((branch) => {
    const expr = checkExpression(branch, context);
    return condition.type.kind === "pending" ? expectType(expr, ANY, "a branch", branch.span, context) : expr;
  });
  const reachable = condition.type.kind === "pending" ? branches : assumeBranches(branches, context.scope);
  return keepingInstances(reachable, context.scope, ([whenTrue = INVALID, whenFalse = INVALID]): Expr => {
    const type = alternatives([whenTrue.type, whenFalse.type], 'both branches of "?:"', node.span, context);
    return type ? conditional(condition, whenTrue, whenFalse, type) : INVALID;
  });
}
