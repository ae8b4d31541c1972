import type { Span } from "@ubx/diagnostics";
import { findPending, type Expr, type ExprOf } from "@ubx/ir";
import type { Expression } from "@ubx/parser";
import { definitions, EvaluationError, isFunction, type FunctionName } from "@ubx/stdlib";
import { fail, INVALID, type CheckContext } from "../context.ts";
import { MADE_FILE_HELP } from "../evaluation/made-files.ts";
import { call as callOf, literal, literalText } from "../expressions/build.ts";
import { requireResolved } from "../expressions/resolved.ts";
import { STRING } from "../types/basic.ts";
import { lowerImpureCall } from "./impure.ts";

/** These read no file. For a Pending path, the directory is found at compile time and joined to it during apply. */
const PATH_FUNCTIONS: Readonly<
  Partial<Record<FunctionName<"file">, { readonly start: string; readonly join: FunctionName<"computed"> }>>
> = {
  abspath: { start: ".", join: "resolvepath" },
  pathexpand: { start: "~", join: "expandhome" },
};

const lateHelp = (name: string): string =>
  /^file($|base64|md5|sha)/.test(name) ? ", or use readfile, which runs during apply" : "";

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
        : `files are read at compile time, so build the path from inputs and literals${lateHelp(name)}`,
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

/** An engine runs in a directory of its own, so it is given an absolute path. */
export function lowerReadFile(call: ExprOf<"call">, nodes: readonly Expression[], context: CheckContext): Expr {
  const [path = INVALID, form] = call.arguments;
  const text = form ? literalText(form) : "text";
  if (text === undefined)
    return fail(context, "type-mismatch", nodes[1]?.span, "the form of readfile must be written out as text");
  try {
    definitions.get("readfile")?.impure?.check?.(null, text);
  } catch (error) {
    if (!(error instanceof EvaluationError)) throw error;
    return fail(context, "evaluation-failed", nodes[1]?.span, error.detailed());
  }
  const { directory } = context.scope;
  const start: Expr = { kind: "file", type: STRING, function: "abspath", directory, arguments: [literal(directory)] };
  return lowerImpureCall({ ...call, arguments: [callOf("resolvepath", [start, path], STRING), literal(text)] });
}
