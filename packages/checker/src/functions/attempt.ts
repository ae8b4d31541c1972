import { awaited, children, findPending, type Expr } from "@ubx/ir";
import type { Expression } from "@ubx/parser";
import { INVALID, type CheckContext } from "../context.ts";
import { assumeOperands } from "../early/assumptions.ts";
import { call, typesOf } from "../expressions/build.ts";
import { checkExpression } from "../expressions/expression.ts";
import { keepingInstances, withoutInstances } from "../expressions/instances.ts";
import { BOOL } from "../types/basic.ts";
import { joinAll } from "../types/unify.ts";

/** Whether something in the expression computes with a Pending value, and so could fail only during apply. */
function mayFailLate(expr: Expr): boolean {
  const parts = children(expr);
  if (parts.some(mayFailLate)) return true;
  switch (expr.kind) {
    case "list":
    case "read":
      return false;
    case "stack_output":
      // Where its source is not at hand, the other stack may lack the output.
      return !expr.early && awaited(expr.type).kind === "any";
    case "call":
      return expr.deferred;
    case "object":
      return expr.type.kind === "pending";
    case "conditional":
      return expr.condition.type.kind === "pending";
    case "for":
      return expr.type.kind === "pending";
    case "get":
      return parts.some(({ type }) => type.kind === "pending");
    default:
      return parts.some(({ type }) => findPending(type));
  }
}

export function checkAttempt(name: "try" | "can", nodes: readonly Expression[], context: CheckContext): Expr {
  const written = nodes.map((node) => checkExpression(node, { ...context, tolerant: true }));
  if (written.includes(INVALID)) return INVALID;
  const given = assumeOperands(written, context.scope);
  if (name === "can" || given.some(mayFailLate)) {
    const args = given.map((argument) => withoutInstances(argument, context.scope));
    return call(name, args, name === "can" ? BOOL : joinAll(typesOf(args)));
  }
  return keepingInstances(given, context.scope, (args): Expr => ({
    kind: "call",
    type: joinAll(typesOf(args)),
    function: name,
    arguments: args,
    spread: false,
    deferred: false,
  }));
}
