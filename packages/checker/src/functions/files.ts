import type { Span } from "@ubx/diagnostics";
import { findPending, type Expr, type ExprOf } from "@ubx/ir";
import type { Expression } from "@ubx/parser";
import { isFunction, type FunctionName } from "@ubx/stdlib";
import { INVALID, type CheckContext } from "../context.ts";
import { MADE_FILE_HELP } from "../evaluation/made-files.ts";
import { call as callOf, literal } from "../expressions/build.ts";
import { requireResolved } from "../expressions/resolved.ts";
import { STRING } from "../types/basic.ts";

/** These read no file. For a Pending path, the directory is found at compile time and joined to it during apply. */
const PATH_FUNCTIONS: Readonly<
  Partial<Record<FunctionName<"file">, { readonly start: string; readonly join: FunctionName<"computed"> }>>
> = {
  abspath: { start: ".", join: "resolvepath" },
  pathexpand: { start: "~", join: "expandhome" },
};

export function resolvedPath(expr: Expr, name: string, span: Span, context: CheckContext): Expr {
  const cause = findPending(expr.type);
  const isMade = cause && /\b(archive_file|local_file|local_sensitive_file|ubx_file)\./.test(cause.origin);
  return requireResolved(
    expr,
    {
      subject: `the path given to ${name}`,
      span,
      help: isMade
        ? `files are read at compile time, and this one is only made during apply: ${MADE_FILE_HELP}`
        : "files are read at compile time, so build the path from inputs and literals",
    },
    context,
  );
}

/** Lowers the calls that read files. It gives undefined for any other call. */
export function lowerFileCall(
  call: ExprOf<"call">,
  nodes: readonly Expression[],
  context: CheckContext,
): Expr | undefined {
  const name = call.function;
  if (!isFunction("file", name)) return undefined;
  const { directory } = context.scope;
  const later = findPending(call.type) && PATH_FUNCTIONS[name];
  if (later) {
    const start: Expr = { kind: "file", type: STRING, function: name, directory, arguments: [literal(later.start)] };
    return callOf(later.join, [start, ...call.arguments], STRING);
  }
  const args = call.arguments.map((argument, index) => {
    const node = nodes[index];
    return node ? resolvedPath(argument, name, node.span, context) : argument;
  });
  return args.includes(INVALID)
    ? INVALID
    : { kind: "file", type: call.type, function: name, directory, arguments: args };
}
