import type { Span } from "@ubx/diagnostics";
import type { Expr, ExprOf, Type } from "@ubx/ir";
import type { Expression } from "@ubx/parser";
import { EvaluationError, isFunction } from "@ubx/stdlib";
import { didYouMean, fail, INVALID, type CheckContext, type Names } from "../context.ts";
import { literal, literalText } from "../expressions/build.ts";
import { checkValue } from "../expressions/expression.ts";
import { requireResolved } from "../expressions/resolved.ts";
import { arrived, computedFrom, fieldOf, STRING } from "../types/basic.ts";
import { elementOf } from "../types/unify.ts";

function resolvedPath(expr: Expr, name: string, span: Span, context: CheckContext): Expr {
  return requireResolved(
    expr,
    {
      subject: `the path given to ${name}`,
      span,
      help: "files are read at compile time, so build the path from inputs and literals",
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
  const resolved = (index: number): Expr => {
    const [argument = INVALID, node] = [call.arguments[index], nodes[index]];
    return node ? resolvedPath(argument, call.function, node.span, context) : argument;
  };
  if (call.function === "templatefile")
    return lowerRender(resolved(0), call.arguments[1] ?? INVALID, nodes[1]?.span, context);
  const name = call.function;
  if (!isFunction("file", name)) return undefined;
  const args = call.arguments.map((_, index) => resolved(index));
  return args.includes(INVALID)
    ? INVALID
    : { kind: "file", type: call.type, function: name, directory: context.scope.directory, arguments: args };
}

function templateVariables(type: Type, given: Span | undefined, context: CheckContext): Names {
  const vars: Expr = { kind: "variable", type, name: "vars" };
  return (name, span) => {
    const field = type.kind === "object" ? fieldOf(type, name)?.type : elementOf(type);
    if (field) return { expr: { kind: "get", type: field, target: vars, key: literal(name) }, consumed: 0 };
    const names = type.kind === "object" ? type.fields.map((other) => other.name) : [];
    const related = given && [{ span: given, message: "the template's variables are given here" }];
    return {
      expr: fail(context, "unknown-reference", span, `the template is given no variable "${name}"`, {
        related,
        ...didYouMean(name, names, span),
      }),
      consumed: 0,
    };
  };
}

/** The templates that are being lowered, to refuse one that renders itself. */
const lowering: Expression[] = [];

function lowerRender(path: Expr, variables: Expr, span: Span | undefined, context: CheckContext): Expr {
  if (path === INVALID) return INVALID;
  const { scope, report } = context;
  const templates: { path: string; body: Expr }[] = [];
  const expr: ExprOf<"render"> = {
    kind: "render",
    type: computedFrom(STRING, [variables.type]),
    path,
    variables,
    templates,
  };

  const lower = (name: string): Expr => {
    const node = scope.session.host.template(scope.directory, name);
    let body = INVALID;
    if (node && lowering.some((outer) => outer.span.file === node.span.file))
      fail(context, "dependency-cycle", span, `the template ${name} renders itself`);
    else if (node) {
      lowering.push(node);
      try {
        body = checkValue(node, { scope, report, names: templateVariables(arrived(variables.type), span, context) });
      } finally {
        lowering.pop();
      }
      if (body.type.kind === "pending")
        body = fail(context, "pending-not-allowed", node.span, "a template cannot read a secret by itself", {
          help: "pass the secret as one of its variables",
        });
    }
    templates.push({ path: name, body });
    return body;
  };
  scope.session.renderers.set(expr, lower);

  // A template is checked now if it can be found, even where it is never rendered. If not, the evaluator says so when it matters.
  const known = literalText(path);
  try {
    if (known !== undefined) lower(known);
  } catch (error) {
    if (!(error instanceof EvaluationError)) throw error;
  }
  return expr;
}
