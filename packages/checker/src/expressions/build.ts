import { findPending, type Expr, type Type, type Value } from "@ubx/ir";
import { BOOL, chosenBy, computedFrom, NULL, NUMBER, objectOf, STRING, tupleOf } from "../types/basic.ts";
import { join } from "../types/unify.ts";

export const typesOf = (exprs: readonly Expr[]): Type[] => exprs.map(({ type }) => type);

export function literal(value: string | number | boolean | null): Expr {
  const type = value === null ? NULL : typeof value === "string" ? STRING : typeof value === "number" ? NUMBER : BOOL;
  return { kind: "literal", type, value };
}

export const constant = (value: Value, type: Type): Expr => ({ kind: "literal", type, value });

export function literalText(expr: Expr | undefined): string | undefined {
  return expr?.kind === "literal" && typeof expr.value === "string" ? expr.value : undefined;
}

export function list(items: readonly Expr[]): Expr {
  return { kind: "list", type: tupleOf(typesOf(items)), items };
}

/** An object whose keys are known. */
export function record(pairs: readonly (readonly [key: string, value: Expr])[]): Expr {
  const type = objectOf(pairs.map(([name, value]) => ({ name, type: value.type })));
  return { kind: "object", type, entries: pairs.map(([key, value]) => ({ key: literal(key), value })) };
}

export function template(items: readonly Expr[]): Expr {
  return { kind: "template", type: computedFrom(STRING, typesOf(items)), items };
}

/** A call that waits for all that is Pending in its arguments. */
export function call(name: string, args: readonly Expr[], result: Type): Expr {
  const types = typesOf(args);
  return {
    kind: "call",
    type: computedFrom(result, types),
    function: name,
    arguments: args,
    spread: false,
    deferred: types.some(findPending),
  };
}

/** A call that only rearranges, and so waits only for an argument that is Pending as a whole. */
export function rearrange(name: string, args: readonly Expr[], result: Type): Expr {
  if (args.some(({ type }) => type.kind === "pending")) return call(name, args, result);
  return { kind: "call", type: result, function: name, arguments: args, spread: false, deferred: false };
}

export function conditional(
  condition: Expr,
  whenTrue: Expr,
  whenFalse: Expr,
  type: Type = join(whenTrue.type, whenFalse.type),
): Expr {
  return {
    kind: "conditional",
    type: chosenBy(type, [condition.type]),
    condition,
    when_true: whenTrue,
    when_false: whenFalse,
  };
}

/** `value == null ? null : otherwise` */
export function unlessNull(value: Expr, otherwise: Expr): Expr {
  const isNull: Expr = {
    kind: "operation",
    type: chosenBy(BOOL, [value.type]),
    operators: ["=="],
    operands: [value, literal(null)],
  };
  return conditional(isNull, literal(null), otherwise);
}

export function orElse(value: Expr, fallback: Expr, type: Type): Expr {
  return { kind: "operation", type: chosenBy(type, [value.type]), operators: ["??"], operands: [value, fallback] };
}
