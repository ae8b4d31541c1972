// A branch that is not taken keeps nothing waiting. Only the evaluator knows which is taken, so an early scope gives a
// Pending branch the type of a known one, and an expression that fails.
import { awaited, findInstance, findPending, mayBeNull, type Expr, type ExprOf, type Type } from "@ubx/ir";
import type { Scope } from "../context.ts";
import { call as callOf, conditional, literal } from "../expressions/build.ts";
import { ANY, arrived, BOOL, INT } from "../types/basic.ts";
import { elementOf } from "../types/unify.ts";
import { plainScope } from "./state.ts";

export function tooLate(pending: Expr, type: Type, scope: Scope): Expr {
  const expr: Expr = { kind: "too_late", type };
  scope.session.early.assumptions.set(expr, { expr: pending, scope: plainScope(scope) });
  return expr;
}

function isAssumed({ type }: Expr, { mode }: Scope): boolean {
  if (mode?.assumes === "all") return findPending(type) !== undefined && !findInstance(type);
  return mode?.assumes === "all-but-text" && type.kind === "pending" && awaited(type).kind !== "string";
}

/** The instance that a Pending path is read from, if that may be null or missing. */
function doubtfulInstance(expr: Expr): Expr | undefined {
  if (expr.kind === "get") return doubtfulInstance(expr.target);
  if (expr.kind !== "read") return undefined;
  return expr.instance.kind !== "instances" || mayBeNull(expr.instance.type) ? expr.instance : undefined;
}

function assumed(expr: Expr, scope: Scope): Expr {
  const type = arrived(expr.type);
  if (!findPending(expr.type)) return expr;
  if (expr.kind === "conditional" && expr.condition.type.kind !== "pending")
    return conditional(expr.condition, assumed(expr.when_true, scope), assumed(expr.when_false, scope), type);
  const instance = doubtfulInstance(expr);
  if (!instance) return tooLate(expr, type, scope);
  const isNull: Expr = { kind: "operation", type: BOOL, operators: ["=="], operands: [instance, literal(null)] };
  return conditional(isNull, literal(null), tooLate(expr, type, scope), type);
}

/** The branches of a known condition. One of them must be known, or the choice is Pending whatever is taken. */
export function assumeBranches(branches: readonly Expr[], scope: Scope): readonly Expr[] {
  if (!scope.mode || branches.every((branch) => isAssumed(branch, scope))) return branches;
  return branches.map((branch) => (isAssumed(branch, scope) ? assumed(branch, scope) : branch));
}

/** The operands of `&&`, `||`, `??` or `try`. The first is always reached, but may read a block that has no instance. */
export function assumeOperands(operands: readonly Expr[], scope: Scope): readonly Expr[] {
  const [first] = operands;
  if (!scope.mode || !first) return operands;
  const isSpared = first.kind === "conditional" || doubtfulInstance(first) !== undefined;
  if (first.type.kind === "pending" && !(isSpared && isAssumed(first, scope))) return operands;
  return operands.map((operand, at) =>
    (at > 0 || isSpared) && isAssumed(operand, scope) ? assumed(operand, scope) : operand,
  );
}

const hidesParts = (type: Type): boolean => "element" in type && type.element.kind === "pending";

/**
 * Beside elements of type `any`, a partly Pending element is wholly Pending. So `concat` and `merge` assume that such a
 * collection is empty, as one that stands for optional extras often is. `build` makes the call with other arguments.
 */
export function assumeNoExtras(call: ExprOf<"call">, build: (args: readonly Expr[]) => Expr, scope: Scope): Expr {
  if (call.spread || !scope.mode?.keepsTypes || scope.mode.assumes === "none" || !hidesParts(call.type)) return call;
  const extras = call.arguments.filter(({ type }) => !findPending(type) && elementOf(type).kind === "any");
  const rest = build(call.arguments.filter((argument) => !extras.includes(argument)));
  if (extras.length === 0 || hidesParts(rest.type)) return call;
  const count = callOf("length", [callOf(call.function, extras, extras[0]?.type ?? ANY)], INT);
  const isEmpty: Expr = { kind: "operation", type: BOOL, operators: ["=="], operands: [count, literal(0)] };
  return conditional(isEmpty, rest, tooLate(call, rest.type, scope), rest.type);
}
