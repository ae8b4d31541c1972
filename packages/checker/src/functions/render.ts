// Lowers `templatefile` and `templatestring`. A template is checked like any expression, with its variables as names.
import { limits, type Reporter, type Span } from "@ubx/diagnostics";
import { children, findPending, type Expr, type ExprOf, type Type } from "@ubx/ir";
import type { Expression } from "@ubx/parser";
import { EvaluationError, LimitError } from "@ubx/stdlib";
import { didYouMean, fail, INVALID, type CheckContext, type Names } from "../context.ts";
import { literal, literalText } from "../expressions/build.ts";
import { checkValue } from "../expressions/expression.ts";
import { requireResolved } from "../expressions/resolved.ts";
import { arrived, computedFrom, fieldOf, STRING } from "../types/basic.ts";
import { elementOf } from "../types/unify.ts";
import { resolvedPath } from "./files.ts";
import { parseTemplateText, reporterFor } from "./template-text.ts";

/** A template that is being lowered. */
interface Lowering {
  /** Absent for the text that `templatestring` is given. */
  readonly file: string | undefined;
  /** How many templates stand around it. */
  readonly depth: number;
  /** Some variable, of this template or of one around it, is Pending. The types inside a template do not show that. */
  readonly waits: boolean;
}

const lowering: Lowering[] = [];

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

const readsVariable = (expr: Expr): boolean => expr.kind === "variable" || children(expr).some(readsVariable);

/** The text becomes a part of the IR, so it may be neither Pending nor a secret. */
function resolvedText(text: Expr, span: Span, context: CheckContext): Expr {
  const subject = "the template given to templatestring";
  const help = "a template is checked at compile time, so pass what is Pending or secret as one of its variables";
  if (lowering.at(-1)?.waits && readsVariable(text)) {
    const message = `${subject} cannot come from the variables of a template that waits for a Pending value`;
    return fail(context, "pending-not-allowed", span, message, { help: "call templatestring outside that template" });
  }
  return requireResolved(
    text,
    { subject, span },
    { ...context, report: (found) => context.report({ ...found, help }) },
  );
}

function refusePending(body: Expr, span: Span, report: Reporter): Expr {
  if (body.type.kind !== "pending") return body;
  const { secret, origin } = body.type;
  const message = `a template cannot ${secret ? "read a secret" : `wait for ${origin}`} by itself`;
  const help = `pass the ${secret ? "secret" : "value"} as one of its variables`;
  return fail({ report }, "pending-not-allowed", span, message, { help });
}

export function lowerRender(call: ExprOf<"call">, [first, second]: readonly Expression[], context: CheckContext): Expr {
  const [given, variables] = call.arguments;
  if (!first || !second || !given || !variables) return INVALID;
  const inline = call.function === "templatestring";
  const path = inline
    ? resolvedText(given, first.span, context)
    : resolvedPath(given, call.function, first.span, context);
  if (path === INVALID) return INVALID;

  const { scope } = context;
  const outer = lowering.at(-1);
  const report = inline && (!outer || outer.file) ? reporterFor(first.span, context.report) : context.report;
  const depth = outer ? outer.depth + 1 : 0;
  const waits = outer?.waits === true || findPending(variables.type) !== undefined;
  const templates: { path: string; body: Expr }[] = [];
  const type = computedFrom(STRING, [variables.type]);
  const expr: ExprOf<"render"> = { kind: "render", type, path, variables, templates, ...(inline && { inline }) };

  const lowerBody = (name: string): Expr => {
    if (inline && depth >= limits.nesting)
      throw new LimitError(`templatestring: templates are nested more than ${limits.nesting} levels deep`);
    const node = inline
      ? parseTemplateText(name, first.span, report)
      : scope.session.host.template(scope.directory, name);
    if (!node) return INVALID;
    const file = inline ? undefined : node.span.file;
    if (file !== undefined && lowering.some((other) => other.file === file))
      return fail(context, "dependency-cycle", second.span, `the template ${name} renders itself`);
    lowering.push({ file, depth, waits });
    try {
      const names = templateVariables(arrived(variables.type), inline ? undefined : second.span, { scope, report });
      return refusePending(checkValue(node, { scope, report, names }), node.span, report);
    } finally {
      lowering.pop();
    }
  };
  const lower = (name: string): Expr => {
    const body = lowerBody(name);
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
