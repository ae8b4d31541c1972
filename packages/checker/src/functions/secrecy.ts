import { findPending, type Expr, type ExprOf, type TypeOf } from "@ubx/ir";
import type { Expression } from "@ubx/parser";
import { didYouMean, fail, type CheckContext } from "../context.ts";
import { earlyNonsensitive } from "../early/reveal.ts";
import { call, conditional, literal, literalText, template } from "../expressions/build.ts";
import { BOOL, computedFrom } from "../types/basic.ts";

export const BACKENDS: readonly string[] = [
  "env",
  "file",
  "aws_secrets_manager",
  "vault",
  "gcp_secret_manager",
  "azure_key_vault",
];

const secretFrom = (expr: Expr, origin: string): Expr => {
  const mark: TypeOf<"pending"> = { kind: "pending", of: BOOL, secret: true, origin };
  return { ...expr, type: computedFrom(expr.type, [mark]) };
};

export function sensitive(expr: Expr): Expr {
  return secretFrom(call("sensitive", [expr], expr.type), "sensitive(...)");
}

/** A program runs from the stack's directory, so a component's path gets the way there in front. */
function fromStack(path: Expr, directory: string): Expr {
  const text = literalText(path);
  if (directory === "." || text?.startsWith("/")) return path;
  if (text !== undefined) return literal(`${directory}/${text}`);
  return conditional(call("startswith", [path, literal("/")], BOOL), path, template([literal(`${directory}/`), path]));
}

/** Gives the calls that make or lift secrecy their types. It gives undefined for any other call. */
export function lowerSecrecy(
  expr: ExprOf<"call">,
  nodes: readonly Expression[],
  context: CheckContext,
): Expr | undefined {
  const [first = literal(null), path = literal(""), ...rest] = expr.arguments;
  if (expr.function === "sensitive") return sensitive(first);
  if (expr.function === "nonsensitive") {
    if (expr.type.kind !== "pending" || !nodes[0]) return findPending(expr.type) ? expr : first;
    return earlyNonsensitive({ ...expr, type: { ...expr.type, secret: false } }, nodes[0], context);
  }
  if (expr.function !== "secret") return undefined;

  const backend = literalText(first);
  const help = `the backends are ${BACKENDS.join(", ")}`;
  if (backend === undefined)
    return fail(context, "type-mismatch", nodes[0]?.span, "the backend of a secret must be written out as text", {
      help,
    });
  if (!BACKENDS.includes(backend))
    return fail(context, "evaluation-failed", nodes[0]?.span, `there is no secret backend "${backend}"`, {
      help,
      ...didYouMean(backend, BACKENDS),
    });
  const args = [first, backend === "file" ? fromStack(path, context.scope.directory) : path, ...rest];
  return secretFrom({ ...expr, arguments: args }, `secret("${backend}", ...)`);
}
