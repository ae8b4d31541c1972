import { diagnostic, missingAttribute, type Span } from "@ubx/diagnostics";
import { awaited, type Expr, type Type } from "@ubx/ir";
import type { Expression } from "@ubx/parser";
import { didYouMean, fail, INVALID, type CheckContext } from "../context.ts";
import { isRecordType, SCALAR } from "../types/basic.ts";
import { aType, conversionHelp } from "../types/describe.ts";
import { fit, type Fit, type Misfit } from "../types/fit.ts";
import { checkExpression, written } from "./expression.ts";
import { withoutInstances } from "./instances.ts";

/** `subject` names what must fit: `attribute "name"`, `the condition`. */
function reportMisfit(misfit: Misfit, subject: string, span: Span, context: CheckContext): Expr {
  const place = misfit.path === "" ? subject : `${misfit.path} of ${subject}`;
  switch (misfit.problem) {
    case "type": {
      const wanted = misfit.expected === SCALAR ? "text, a number or a bool" : aType(misfit.expected);
      return fail(context, "type-mismatch", span, `${place} must be ${wanted}, but this is ${aType(misfit.found)}`, {
        help: conversionHelp(misfit.found, misfit.expected),
        data: { kind: "wrong-type", found: awaited(misfit.found).kind },
      });
    }
    case "missing":
      context.report({
        ...missingAttribute(misfit.name, place, span),
        ...(!misfit.inSchema && { code: "type-mismatch" }),
      });
      return INVALID;
    case "twice":
      return fail(context, "duplicate-attribute", span, `${place} sets "${misfit.name}" under both of its names`);
  }
}

/** An instance stands for the object of its attributes, so it is opened unless the mistake is that it is no scalar. */
function opened(expr: Expr, target: Type, context: CheckContext): Expr {
  const scalar = !isRecordType(target) && target.kind !== "any" && !("element" in target);
  return scalar && expr.type.kind === "instance" ? expr : withoutInstances(expr, context.scope);
}

/** For an operand or an argument, whose value the operation itself checks. Nothing is converted. */
export function expectType(expr: Expr, target: Type, subject: string, span: Span, context: CheckContext): Expr {
  if (expr.type === target) return expr;
  const value =
    target.kind === "union" && target !== SCALAR
      ? withoutInstances(expr, context.scope)
      : opened(expr, target, context);
  const { misfit } = fit(value.type, target, context.scope.session.objects);
  return misfit ? reportMisfit(misfit, subject, span, context) : value;
}

/** Like `expectType`, where null is no value at all. */
export function checkOperand(node: Expression, target: Type, subject: string, context: CheckContext): Expr {
  const expr = checkExpression(node, context);
  if (expr.kind !== "literal" || awaited(expr.type).kind !== "null")
    return expectType(expr, target, subject, node.span, context);
  return reportMisfit({ problem: "type", path: "", found: expr.type, expected: target }, subject, node.span, context);
}

export interface Converted {
  readonly expr: Expr;
  /** The target, with Pending parts where the value has them. The expression's own type may say more. */
  readonly type: Type;
}

/** Makes a value fit a declared type or a schema's, with an explicit conversion where one is needed. */
export function convertTo(given: Expr, target: Type, subject: string, span: Span, context: CheckContext): Converted {
  if (given === INVALID) return { expr: given, type: target };
  const { session } = context.scope;
  const value = opened(given, target, context);
  const result = fit(value.type, target, session.objects);
  if (result.misfit) return { expr: reportMisfit(result.misfit, subject, span, context), type: target };
  if (!result.converts) return { expr: value, type: result.type };

  const expr: Expr = { kind: "convert", type: result.type, value, to: target };
  if (result.unknownFields.length > 0) session.warned.add(expr);
  warnOfUnknownFields(result, subject, span, context, target.kind !== "named" && given.kind !== "object");
  return { expr: written(expr, { span }, context), type: result.type };
}

function warnOfUnknownFields(
  { unknownFields }: Fit,
  subject: string,
  span: Span,
  context: CheckContext,
  mayBeWider = false,
): void {
  const distinct = new Map(unknownFields.map((field) => [field.name, field]));
  for (const { path, name, candidates } of distinct.values()) {
    const message = `${path === "" ? subject : `${path} of ${subject}`} has no attribute "${name}", so it is left out`;
    const near = didYouMean(name, candidates);
    const data = mayBeWider && !near.help ? ({ kind: "wider-value" } as const) : undefined;
    context.report(diagnostic("unknown-attribute", span, message, { ...near, data }));
  }
}
