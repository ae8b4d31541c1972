import { awaited, mayBeNull, type Expr, type Type } from "@ubx/ir";
import type { Expression } from "@ubx/parser";
import { text } from "@ubx/stdlib";
import { bodyOfLiteral } from "../blocks/fields.ts";
import { didYouMean, fail, INVALID, type CheckContext } from "../context.ts";
import { assumeBranches } from "../early/assumptions.ts";
import { call, conditional, list, literal, literalText, record } from "../expressions/build.ts";
import { convertTo, expectType } from "../expressions/expect.ts";
import { checkExpression, unparenthesized, written } from "../expressions/expression.ts";
import { checkFor } from "../expressions/for.ts";
import { checkObject } from "../expressions/object.ts";
import { checkCondition } from "../expressions/operators.ts";
import { nullable, SCALAR, STRING } from "../types/basic.ts";
import { checkSchemaBody, type Place } from "./schema-body.ts";

const subjectOf = ({ path }: Place): string => `attribute "${path.join(".")}"`;

/**
 * Checks a value on its way into a resource. The schema's type is carried down into literals, branches and loops, so
 * that each mistake is reported where it stands and what is written out needs no conversion when the program runs.
 */
export function checkAgainst(given: Expression, target: Type, place: Place, context: CheckContext): Expr {
  const node = unparenthesized(given);
  return written(checkShaped(node, target, place, context) ?? checkWhole(node, target, place, context), node, context);
}

function checkShaped(node: Expression, target: Type, place: Place, context: CheckContext): Expr | undefined {
  if (node.kind === "ConditionalExpr") {
    const branch = (part: Expression): Expr => checkAgainst(part, target, place, context);
    const condition = checkCondition(node.condition, context);
    const branches = [branch(node.whenTrue), branch(node.whenFalse)];
    const [whenTrue = INVALID, whenFalse = INVALID] =
      condition.type.kind === "pending" ? branches : assumeBranches(branches, context.scope);
    return conditional(condition, whenTrue, whenFalse);
  }
  if (target.kind === "named") {
    const body = bodyOfLiteral(node);
    const props =
      body &&
      checkSchemaBody(
        body,
        context.scope.session.objects(target.name),
        { ...place, at: { ...node.span, end: node.span.start + 1 } },
        context,
      );
    return props && record(props.map(({ key, value }) => [key, value]));
  }
  if (target.kind !== "list" && target.kind !== "map") return undefined;

  const element = (part: Expression, within: CheckContext): Expr =>
    target.kind === "map" && target.element.kind === "string" && !target.element.values
      ? checkAsText(part, place, within)
      : checkAgainst(part, target.element, place, within);
  if (node.kind === "ListExpr" && target.kind === "list") return list(node.items.map((item) => element(item, context)));
  if (node.kind === "ObjectExpr" && target.kind === "map")
    return checkObject(node, context, (value) => element(value, context));
  if (node.kind === "ForExpr" && !node.group && (node.key !== undefined) === (target.kind === "map"))
    return checkFor(node, context, element);
  return undefined;
}

/** A value of a `map(string)`, where a number or a bool becomes text. */
function checkAsText(node: Expression, place: Place, context: CheckContext): Expr {
  const expr = expectType(checkExpression(node, context), SCALAR, `a value of ${subjectOf(place)}`, node.span, context);
  const { kind } = awaited(expr.type);
  if (kind === "string" || kind === "null" || expr === INVALID) return expr;
  return written(
    expr.kind === "literal"
      ? literal(text(expr.value))
      : call("tostring", [expr], nullable(STRING, mayBeNull(expr.type))),
    node,
    context,
  );
}

function checkWhole(node: Expression, target: Type, place: Place, context: CheckContext): Expr {
  const expr = checkExpression(node, context);
  const word = literalText(expr);
  if (word === undefined || target.kind !== "string" || !target.values)
    return convertTo(expr, target, subjectOf(place), node.span, context).expr;
  if (target.values.includes(word)) return expr;
  const help = `it is one of ${target.values
    .slice(0, 20)
    .map((value) => `"${value}"`)
    .join(", ")}`;
  return fail(context, "type-mismatch", node.span, `${subjectOf(place)} cannot be "${word}"`, {
    help,
    ...didYouMean(word, target.values),
  });
}
