import { findInstance, type Expr } from "@ubx/ir";
import type { Expression } from "@ubx/parser";
import { valueLimits } from "@ubx/stdlib";
import { fail, INVALID, type CheckContext } from "../context.ts";
import { checkCall } from "../functions/call.ts";
import { extentOf } from "../types/basic.ts";
import { applySteps } from "./access.ts";
import { list, literal } from "./build.ts";
import { checkFor } from "./for.ts";
import { withoutInstances } from "./instances.ts";
import { checkObject } from "./object.ts";
import { checkConditional, checkOperation, checkUnary } from "./operators.ts";
import { checkReference } from "./references.ts";
import { checkTemplate } from "./template.ts";

/** Lowers an expression, whose result may hold instances. */
export function checkExpression(node: Expression, context: CheckContext): Expr {
  const expr = lower(node, context);
  const { depth, size } = extentOf(expr.type);
  if (depth > valueLimits.depth || size > valueLimits.elements) {
    const excess =
      depth > valueLimits.depth
        ? `is nested more than ${valueLimits.depth} levels deep`
        : `has more than ${valueLimits.elements.toLocaleString("en-US")} elements`;
    return fail(context, "limit-exceeded", node.span, `this value ${excess}`);
  }
  return written(expr, node, context);
}

/** Lowers an expression that is needed as a plain value. */
export function checkValue(node: Expression, context: CheckContext): Expr {
  const expr = checkExpression(node, context);
  return findInstance(expr.type) ? withoutInstances(expr, context.scope) : expr;
}

/** Remembers where an expression was written, unless a closer place is known. */
export function written(expr: Expr, { span }: Pick<Expression, "span">, context: CheckContext): Expr {
  const { spans, early } = context.scope.session;
  if (expr === INVALID || spans.has(expr)) return expr;
  spans.set(expr, span);
  if (context.scope.mode) early.copies.add(expr);
  return expr;
}

export function unparenthesized(node: Expression): Expression {
  return node.kind === "ParenExpr" ? unparenthesized(node.inner) : node;
}

function lower(node: Expression, context: CheckContext): Expr {
  switch (node.kind) {
    case "StringLiteral":
    case "NumberLiteral":
    case "BoolLiteral":
      return literal(node.value);
    case "NullLiteral":
      return literal(null);
    case "Interpolation":
      return checkTemplate(node.parts, context);
    case "ListExpr":
      return list(node.items.map((item) => checkExpression(item, context)));
    case "ObjectExpr":
      return checkObject(node, context, (value) => checkExpression(value, context));
    case "ResolvedRef":
    case "PendingRef":
      return checkReference(node, context);
    case "AccessExpr":
      return applySteps(checkExpression(node.target, context), node.steps, node.span, context);
    case "FunctionCall":
      return checkCall(node, context);
    case "UnaryExpr":
      return checkUnary(node, context);
    case "OperatorExpr":
      return checkOperation(node, context);
    case "ConditionalExpr":
      return checkConditional(node, context);
    case "ForExpr":
      return checkFor(node, context, checkExpression);
    case "ParenExpr":
      return checkExpression(node.inner, context);
    case "InvalidExpr":
      return INVALID;
  }
}
