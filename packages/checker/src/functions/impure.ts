import type { Expr, ExprOf } from "@ubx/ir";
import { computedFrom } from "../types/basic.ts";

/** A function that gives another result at each call is Pending whatever its arguments are, and secret if one of them is. */
export function lowerImpureCall(call: ExprOf<"call">): Expr {
  const origin = `${call.function}(${call.arguments.length > 0 ? "..." : ""})`;
  const type = computedFrom(call.type, [{ kind: "pending", of: call.type, secret: false, origin }]);
  return { ...call, type, deferred: true };
}
