// `timestamp`, `uuid` and `bcrypt` give another result at each call, so an engine must neither repeat such a call nor
// let one stand for two.
import { definitions } from "@ubx/stdlib";
import { children } from "./children.ts";
import type { Expr } from "./model.ts";

export function isImpureCall(expr: Expr): boolean {
  return expr.kind === "call" && definitions.get(expr.function)?.impure !== undefined;
}

const answers = new WeakMap<Expr, boolean>();

export function holdsImpureCall(expr: Expr): boolean {
  let answer = answers.get(expr);
  if (answer === undefined) answers.set(expr, (answer = isImpureCall(expr) || children(expr).some(holdsImpureCall)));
  return answer;
}
