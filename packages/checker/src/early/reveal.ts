// `nonsensitive` of secret inputs is known at plan. It becomes a local of its own, so that the plan's answers can hold its
// value, and no engine needs the secrets to tell which instances exist.
import { diagnostic } from "@ubx/diagnostics";
import { awaited, children, type Expr, type ExprOf } from "@ubx/ir";
import type { Expression } from "@ubx/parser";
import { locate, type CheckContext } from "../context.ts";
import { call, list, literal } from "../expressions/build.ts";
import { findEphemeral, listOf } from "../types/basic.ts";
import { pendingLeaves } from "./leaves.ts";
import { linked, plainScope } from "./state.ts";

function readsLoop(expr: Expr, bound: readonly (string | undefined)[] = []): boolean {
  if (expr.kind === "variable") return !bound.includes(expr.name);
  if (expr.kind === "loop_key" || expr.kind === "loop_value") return true;
  const own = expr.kind === "for" ? [...bound, expr.key_variable, expr.value_variable] : bound;
  return children(expr).some((child) =>
    readsLoop(child, expr.kind === "for" && child === expr.collection ? bound : own),
  );
}

/** `expr` is the call, without its secrecy. */
export function earlyNonsensitive(
  expr: ExprOf<"call">,
  { span }: Expression,
  { scope: given, entry }: CheckContext,
): Expr {
  const scope = plainScope(given);
  const [argument] = expr.arguments;
  if (!given.mode || !argument || findEphemeral(expr.type) || readsLoop(argument)) return expr;
  if (!pendingLeaves({ expr: argument, scope }).every((leaf) => leaf.expr.kind === "input")) return expr;

  // A local is always evaluated, while the call may stand in a branch that is not taken. So a failure is kept for later.
  const mayFail = argument.kind !== "input" && argument.kind !== "local";
  const own = awaited(expr.type);
  const type = mayFail ? listOf(own) : own;
  const value: Expr = mayFail
    ? {
        ...expr,
        type: { kind: "pending", of: type, secret: false, origin: "nonsensitive(...)" },
        arguments: [call("try", [list([argument]), list([])], type)],
      }
    : expr;
  const name = `revealed (${scope.early.nextReveal()})`;
  const local = { name, value, revealed: true, location: locate(scope.session, span) } as const;
  const commit = (): void => void scope.early.locals.set(name, { local, before: entry });
  const read = linked({ kind: "local", type, name }, scope, { needs: [{ expr: value, scope }], atPlan: true, commit });
  if (!mayFail) return read;
  const result: Expr = { kind: "get", type: own, target: read, key: literal(0) };
  const message = "this cannot be computed from the secret that was given";
  scope.session.early.explanations.set(result, () => diagnostic("evaluation-failed", span, message));
  return result;
}
