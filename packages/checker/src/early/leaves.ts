import { children, findPending, type Expr } from "@ubx/ir";
import type { Scope } from "../context.ts";
import { blocksOf } from "../expressions/instances.ts";
import type { Placed } from "./state.ts";

/** What a Pending expression is computed from, one step back. */
function stepBack({ expr, scope }: Placed): readonly Placed[] {
  const within = (other: Scope | undefined, parts: readonly (Expr | undefined)[]): Placed[] =>
    parts.flatMap((part) => (part && other ? { expr: part, scope: other } : []));
  if (expr.kind === "local") return within(scope, [scope.locals.get(expr.name)]);
  if (expr.kind === "input") return within(scope.caller, [scope.inputs.get(expr.name)?.argument]);
  if (expr.kind === "call" && expr.function === "secret") return [];
  if (expr.kind !== "read") return within(scope, [scope.session.sources.get(expr), ...children(expr)]);
  return blocksOf(expr.instance.type).flatMap((address) => {
    const { callee } = scope.blocks.get(address) ?? {};
    const outputs = [...(callee?.outputs ?? [])].filter(([name]) => name === (expr.attribute ?? name));
    return within(
      callee,
      outputs.map(([, { value }]) => value),
    );
  });
}

/** Where the Pending parts of an expression come from: reads of units and lookups, secrets, and other stacks' outputs. */
export function pendingLeaves(start: Placed): Placed[] {
  const leaves: Placed[] = [];
  const seen = new Set<Expr>();
  const queue = [start];
  for (const placed of queue) {
    const { expr, scope } = placed;
    if (!findPending(expr.type) || seen.size === seen.add(expr).size) continue;
    const parts = stepBack(placed);
    const isSecretCall = expr.kind === "call" && expr.function === "secret";
    const pending = (isSecretCall ? expr.arguments.map((part) => ({ expr: part, scope })) : parts).filter((part) =>
      findPending(part.expr.type),
    );
    // A known value is only marked as Pending by `sensitive`, or by passing through a component.
    const isMarked = parts.length > 0 && (expr.kind !== "call" || expr.function.endsWith("sensitive"));
    if (isSecretCall || (pending.length === 0 && !isMarked)) leaves.push(placed);
    for (const part of pending) queue.push(part);
  }
  return leaves;
}
