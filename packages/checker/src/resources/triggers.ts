// `replace_triggered_by`
import { type AttributePath, type Expr, type Lifecycle, type SchemaType } from "@ubx/ir";
import type { Expression } from "@ubx/parser";
import { fail, INVALID, type CheckContext } from "../context.ts";
import { checkExpression, unparenthesized } from "../expressions/expression.ts";
import { requireResolved } from "../expressions/resolved.ts";
import { blockReference } from "../scope/block-references.ts";

type Trigger = NonNullable<Lifecycle["replace_triggered_by"]>[number];

const HELP = "write replace_triggered_by = [unit.TYPE.NAME, unit.TYPE.NAME.ATTRIBUTE]";

/** Takes a reference apart again, after it has been checked as any other. */
function triggerOf(expr: Expr, path: AttributePath = []): Trigger | undefined {
  if (expr.kind === "instances") return { block: expr.block, path };
  if (expr.kind === "conditional") return triggerOf(expr.when_false, path);
  if (expr.kind === "read")
    return expr.attribute === undefined ? undefined : triggerOf(expr.instance, [expr.attribute, ...path]);
  if (expr.kind !== "get") return undefined;
  if (expr.target.kind === "instances") return { block: expr.target.block, key: expr.key, path };
  const step = expr.key.kind === "literal" ? expr.key.value : undefined;
  return typeof step === "string" || typeof step === "number" ? triggerOf(expr.target, [step, ...path]) : undefined;
}

function checkTrigger(node: Expression, context: CheckContext): Trigger[] {
  const refuse = (message: string, help = HELP): Trigger[] => (
    fail(context, "invalid-block", node.span, message, { help }),
    []
  );
  const isReference = node.kind === "ResolvedRef" || node.kind === "PendingRef";
  if (!isReference || !blockReference(node, context.scope.session.host.schemas))
    return node.kind === "InvalidExpr" ? [] : refuse("this is not the address of a unit, or of one of its attributes");
  const expr = checkExpression({ ...node, kind: "PendingRef" }, context);
  const trigger = triggerOf(expr);
  if (!trigger) return expr === INVALID ? [] : refuse("the keys after the attribute must be written out");
  const { block, key, path } = trigger;
  if (block.startsWith("data.")) return refuse("a lookup is never changed, so it can trigger nothing");
  if (block.startsWith("component.") && path.length > 0)
    return refuse("an output is no attribute of a unit", `name the whole component: ${block}`);
  const subject = "the key in replace_triggered_by";
  return key && requireResolved(key, { subject, span: node.span }, context) === INVALID ? [] : [trigger];
}

/** `schema` is absent for a component. */
export function checkTriggers(
  given: Expression | undefined,
  schema: SchemaType | undefined,
  context: CheckContext,
): Pick<Lifecycle, "replace_triggered_by"> {
  const node = given && unparenthesized(given);
  if (!node || node.kind === "InvalidExpr" || node.kind === "NullLiteral") return {};
  if (schema?.kind !== "resource") fail(context, "invalid-block", node.span, "replace_triggered_by belongs on a unit");
  else if (node.kind !== "ListExpr")
    fail(context, "invalid-block", node.span, "replace_triggered_by must be written out as a list", { help: HELP });
  else return { replace_triggered_by: node.items.flatMap((item) => checkTrigger(item, context)) };
  return {};
}
