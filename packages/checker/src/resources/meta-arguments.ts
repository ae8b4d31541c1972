import { awaited, findPending, type Expr, type TypeOf } from "@ubx/ir";
import type { Body, BodyItem, Expression } from "@ubx/parser";
import { ownBlocks } from "../blocks/block-table.ts";
import { nestedBody, reportSetTwice } from "../blocks/fields.ts";
import { fail, INVALID, sourceText, type CheckContext, type Loop } from "../context.ts";
import { checkDecision } from "../early/decisions.ts";
import { again } from "../early/state.ts";
import { checkOperand, expectType } from "../expressions/expect.ts";
import { checkExpression, unparenthesized } from "../expressions/expression.ts";
import { walkable } from "../expressions/for.ts";
import { reportNeedlessSigil } from "../expressions/references.ts";
import { blockReference, reportUndeclared } from "../scope/block-references.ts";
import { BOOL, isRecordType, isSequence, NUMBER } from "../types/basic.ts";
import { aType } from "../types/describe.ts";
import { elementOf } from "../types/unify.ts";

export interface SplitBody {
  attribute(name: string): Expression | undefined;
  block(name: string): Body | undefined;
  /** What is the resource's own, the inside of `_ { }` included. */
  readonly own: Pick<Body, "items" | "incomplete">;
}

/** Takes the meta-arguments out of a body. `more` are further attributes that ubx itself reads. */
export function splitBody(body: Body, more: readonly string[], context: CheckContext): SplitBody {
  const attributes = new Map<string, Expression>();
  const blocks = new Map<string, Body | undefined>();
  const seen = new Map<string, BodyItem>();
  const items: BodyItem[] = [];
  for (const item of body.items) {
    const { name } = item.name;
    const isBlock = Object.hasOwn(ownBlocks.meta.blocks, name);
    const earlier = seen.get(name);
    if (!isBlock && !Object.hasOwn(ownBlocks.meta.attributes, name) && !more.includes(name)) items.push(item);
    else if (earlier) reportSetTwice(item, earlier, context);
    else {
      seen.set(name, item);
      if (isBlock) blocks.set(name, nestedBody(item, context));
      else if (item.kind === "Attribute") attributes.set(name, item.value);
      else
        fail(context, "invalid-block", item.name.span, `"${name}" is a meta-argument, not a block`, {
          help: `write ${name} = ...; for the resource's own "${name}", write _ { ${name} { ... } }`,
        });
    }
  }
  const escaped = blocks.get("_");
  const own = {
    items: [...items, ...(escaped?.items ?? [])],
    incomplete: body.incomplete || escaped?.incomplete === true,
  };
  return { attribute: (name) => attributes.get(name), block: (name) => blocks.get(name), own };
}

export function checkWhen(node: Expression | undefined, context: CheckContext): Expr | null {
  if (!node) return null;
  return checkDecision(
    (inner) => checkOperand(node, BOOL, '"when"', inner),
    { subject: "when", span: node.span },
    context,
  );
}

const isKeyed = ({ type }: Expr): boolean => isRecordType(awaited(type)) || awaited(type).kind === "any";

function checkCollection(node: Expression, context: CheckContext): Expr {
  const expr = walkable(checkExpression(node, context), context);
  const type = awaited(expr.type);
  const element = elementOf(type);
  if (!isKeyed(expr) && (!isSequence(type) || !["string", "any"].includes(awaited(element).kind))) {
    const help = !isSequence(type)
      ? "to make a number of instances, use count"
      : ["number", "int", "bool"].includes(awaited(element).kind)
        ? "make them text: [for x in ... : tostring(x)]"
        : "give each element a key: { for x in ... : x.name => x }";
    return fail(
      context,
      "type-mismatch",
      node.span,
      `for_each must be a map or a list of strings, but this is ${aType(type)}`,
      { help },
    );
  }

  return expr;
}

/** In a map only the keys name instances. In a list the elements do. */
function pendingKeys(expr: Expr): TypeOf<"pending"> | undefined {
  return expr.type.kind === "pending" ? expr.type : isKeyed(expr) ? undefined : findPending(expr.type);
}

/** `receiver` is the address of the block, unless it is a provider's. */
export function checkForEach(node: Expression, receiver: string | undefined, context: CheckContext): Loop {
  const { scope, entry } = context;
  const help = (expr: Expr, { origin }: TypeOf<"pending">): string => {
    const text =
      node.kind === "ResolvedRef" || node.kind === "PendingRef" ? sourceText(scope.session, node.span) : "local.values";
    return isKeyed(expr)
      ? `take the keys from a known list, and look the Pending values up: { for name in input.names : name => ${text}[name] }`
      : `list the keys, and keep Pending values on the right: { a = ${origin}${node.kind === "PendingRef" && expr.type.kind === "pending" ? "[0]" : ""} }`;
  };
  const check = (inner: CheckContext): Expr => checkCollection(node, inner);
  const decision = { subject: "the keys of for_each", span: node.span, causeIn: pendingKeys, help, receiver };
  return {
    kind: "for_each",
    value: checkDecision(check, decision, context),
    again: (mode) => scope.early.once(`each ${entry}${mode.suffix}`, () => again(context, mode, check)),
  };
}

export function checkLoop(body: SplitBody, address: string, context: CheckContext): Loop | undefined {
  const count = body.attribute("count");
  const forEach = body.attribute("for_each");
  if (count && forEach) {
    fail(context, "invalid-block", forEach.span, "a block cannot have both count and for_each", {
      help: "to switch a loop on and off, use when",
    });
    return { kind: "for_each", value: INVALID };
  }
  if (forEach) return checkForEach(forEach, address, context);
  if (!count) return undefined;
  const check = (inner: CheckContext): Expr =>
    expectType(checkExpression(count, inner), NUMBER, '"count"', count.span, inner);
  return { kind: "count", value: checkDecision(check, { subject: "count", span: count.span }, context) };
}

export function checkDependsOn(given: Expression | undefined, context: CheckContext): string[] {
  const node = given && unparenthesized(given);
  if (!node || node.kind === "InvalidExpr" || node.kind === "NullLiteral") return [];
  const help = "write depends_on = [unit.TYPE.NAME, component.NAME]";
  if (node.kind !== "ListExpr") {
    fail(context, "invalid-block", node.span, "depends_on must be written out as a list of addresses", { help });
    return [];
  }

  const { session, declarations } = context.scope;
  const addresses = new Set<string>();
  for (const item of node.items) {
    const isReference = item.kind === "ResolvedRef" || item.kind === "PendingRef";
    const reference = isReference ? blockReference(item, session.host.schemas) : undefined;
    if (!isReference || !reference) {
      const terraform =
        isReference && session.host.schemas.type("resource", item.root.name)
          ? `write unit.${sourceText(session, item.span)}`
          : help;
      if (item.kind !== "InvalidExpr")
        fail(context, "invalid-block", item.span, "this is not the address of a block", { help: terraform });
    } else if (!declarations.byAddress.has(reference.address)) reportUndeclared(reference, context);
    else if (item.steps.slice(reference.consumed).some((step) => step.kind !== "IndexStep")) {
      fail(context, "invalid-block", item.span, "depends_on names whole blocks, not attributes", {
        help: `write ${sourceText(session, reference.span).replace(/^~/, "")}`,
      });
    } else {
      if (item.kind === "PendingRef") reportNeedlessSigil(item, context);
      addresses.add(reference.address);
    }
  }
  return [...addresses];
}
