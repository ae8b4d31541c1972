import { awaited, mayBeNull, type Expr } from "@ubx/ir";
import type { Expression, FunctionCall } from "@ubx/parser";
import { INVALID, type CheckContext } from "../context.ts";
import { literal, orElse, rearrange, record } from "../expressions/build.ts";
import { checkValue, unparenthesized, written } from "../expressions/expression.ts";
import { checkObject } from "../expressions/object.ts";
import { arrived, isRecordType, mapOf, nonNull, nullable, objectOf } from "../types/basic.ts";
import { elementOf } from "../types/unify.ts";
import { lookedUp, merged } from "./result-types.ts";

/** The merger's name for "these keys, laid over that value". No source can spell it. */
export const OVERLAY = "(overlay)";

export function checkOverlay({ arguments: [base, over] }: FunctionCall, context: CheckContext): Expr {
  return base && over ? layOver(checkValue(base, context), over, context) : INVALID;
}

function partOf(base: Expr, key: string): Expr {
  const whole = mayBeNull(base.type) ? orElse(base, record([]), nonNull(base.type)) : base;
  const args = [whole, literal(key), literal(null)];
  return rearrange("lookup", args, nullable(lookedUp(args.map((expr) => ({ type: awaited(expr.type), expr })))));
}

function layOver(base: Expr, given: Expression, context: CheckContext): Expr {
  const node = unparenthesized(given);
  if (node.kind !== "ObjectExpr" || base === INVALID) return checkValue(node, context);
  const shape = awaited(base.type);
  const under = isRecordType(shape) || shape.kind === "any" ? base : literal(null);
  const over = checkObject(node, context, (value, key) => {
    const nested = key !== undefined && unparenthesized(value).kind === "ObjectExpr";
    return nested
      ? written(layOver(under.kind === "literal" ? under : partOf(under, key), value, context), value, context)
      : checkValue(value, context);
  });

  const waits = [under, over].some(({ type }) => type.kind === "pending");
  const [below, above] = waits ? [arrived(under.type), arrived(over.type)] : [under.type, over.type];
  const type = merged([{ type: below }, { type: above }]);
  if (type.kind !== "object") return rearrange("overlay", [under, over], mapOf(elementOf(type)));
  // A key that is set to null is gone, and one that may be null may be gone.
  const fields = type.fields
    .filter((field) => field.type.kind !== "null")
    .map((field) => (mayBeNull(field.type) ? { ...field, optional: true as const } : field));
  return rearrange("overlay", [under, over], objectOf(fields));
}
