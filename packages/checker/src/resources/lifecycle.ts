import {
  findField,
  type AttributePath,
  type Expr,
  type Lifecycle,
  type Resource,
  type SchemaType,
  type Type,
} from "@ubx/ir";
import { parseExpression, type Body, type Expression, type Step } from "@ubx/parser";
import { ownBlocks } from "../blocks/block-table.ts";
import { readFields } from "../blocks/fields.ts";
import { didYouMean, fail, type CheckContext } from "../context.ts";
import { checkDecision } from "../early/decisions.ts";
import { expectType } from "../expressions/expect.ts";
import { checkExpression, unparenthesized } from "../expressions/expression.ts";
import { requireResolved } from "../expressions/resolved.ts";
import { ANY, BOOL, STRING } from "../types/basic.ts";
import { aType } from "../types/describe.ts";
import { checkConditions } from "./conditions.ts";
import { checkTriggers } from "./triggers.ts";

function checkSetting(node: Expression | undefined, name: string, type: Type, context: CheckContext): Expr | undefined {
  if (!node) return undefined;
  const check = (inner: CheckContext): Expr =>
    expectType(checkExpression(node, inner), type, `"${name}"`, node.span, inner);
  return checkDecision(check, { subject: name, span: node.span }, context);
}

function segmentOf(step: Step): AttributePath[number] | undefined {
  if (step.kind === "SplatStep") return null;
  if (step.kind === "FieldStep") return step.name.name;
  return step.index.kind === "StringLiteral" || step.index.kind === "NumberLiteral" ? step.index.value : undefined;
}

/** The segments of a path, bare or in quotes, before they are looked up. */
function writtenPath(given: Expression): AttributePath | undefined {
  const parsed = given.kind === "StringLiteral" ? parseExpression(given.value, { singleQuotes: true }) : undefined;
  const node = parsed?.expression ?? given;
  if (node.kind !== "ResolvedRef" || node.stack || parsed?.diagnostics.length) return undefined;
  const segments = node.steps.map(segmentOf);
  return segments.every((segment) => segment !== undefined) ? [node.root.name, ...segments] : undefined;
}

/** Pulumi passes a path that matches nothing in silence, so each segment is looked up here. */
function checkPath(node: Expression, name: string, schema: SchemaType, context: CheckContext): AttributePath[] {
  const segments = writtenPath(node);
  if (!segments) {
    if (node.kind === "PendingRef")
      requireResolved(checkExpression(node, context), { subject: name, span: node.span }, context);
    else if (node.kind !== "InvalidExpr")
      fail(context, "invalid-block", node.span, `${name} lists attribute paths, such as tags["Owner"]`);
    return [];
  }
  const path: AttributePath[number][] = [];
  let type: Type = { kind: "named", name: schema.inputs };
  for (const segment of segments) {
    const owner = path.length === 0 ? schema.name : `"${path.map((part) => part ?? "*").join(".")}"`;
    const refuse = (what: string, details = {}): AttributePath[] => (
      fail(context, "unknown-reference", node.span, `${name}: ${owner} ${what}`, details),
      []
    );
    if (type.kind === "named") {
      const object = context.scope.session.objects(type.name);
      if (typeof segment !== "string")
        return refuse("is one object, not a list of blocks as in Terraform", { help: "leave out the index" });
      const field = findField(object, segment);
      if (!field)
        return refuse(
          `has no attribute "${segment}" that can be set`,
          didYouMean(
            segment,
            object.fields.map((other) => other.name),
          ),
        );
      path.push(field.name);
      type = field.type;
    } else if (
      type.kind === "any" ||
      ("element" in type && (segment === null || typeof segment === (type.kind === "map" ? "string" : "number")))
    ) {
      path.push(segment);
      type = "element" in type ? type.element : ANY;
    } else
      return refuse(`is ${aType(type)}, which has no ${JSON.stringify(segment ?? "*")}`, {
        help: "element" in type ? "pick an element with [0], or all with [*]" : undefined,
      });
  }
  return [path];
}

function checkPaths(
  given: Expression | undefined,
  name: string,
  schema: SchemaType | undefined,
  context: CheckContext,
): AttributePath[] {
  const node = given && unparenthesized(given);
  if (!node || node.kind === "InvalidExpr" || node.kind === "NullLiteral") return [];
  if (!schema) {
    fail(context, "invalid-block", node.span, `${name} names attributes, so it belongs on a unit`, {
      help: "move it to the unit inside the component",
    });
    return [];
  }
  if (node.kind === "ListExpr") return node.items.flatMap((item) => checkPath(item, name, schema, context));
  if (writtenPath(node)?.join() === "all")
    return context.scope.session.objects(schema.inputs).fields.map((field) => [field.name]);
  if (node.kind === "PendingRef") return checkPath(node, name, schema, context);
  fail(context, "invalid-block", node.span, `${name} must be written out as a list of attribute paths`, {
    help: `write ${name} = [tags], or ${name} = all`,
  });
  return [];
}

/** `schema` is absent for a component. */
export function checkLifecycle(
  body: Body | undefined,
  address: string,
  schema: SchemaType | undefined,
  context: CheckContext,
): Lifecycle {
  if (!body) return { ignore_changes: [], replace_on_changes: [] };
  const { values, blocks } = readFields(
    body,
    { owner: "lifecycle", at: body.span, spec: ownBlocks.meta.blocks.lifecycle },
    context,
  );
  return {
    prevent_destroy: checkSetting(values.prevent_destroy, "prevent_destroy", BOOL, context),
    retain_on_delete: checkSetting(values.retain_on_delete, "retain_on_delete", BOOL, context),
    create_before_destroy: checkSetting(values.create_before_destroy, "create_before_destroy", BOOL, context),
    ignore_changes: checkPaths(values.ignore_changes, "ignore_changes", schema, context),
    replace_on_changes: checkPaths(values.replace_on_changes, "replace_on_changes", schema, context),
    ...checkConditions(blocks, schema && address, context),
    ...checkTriggers(values.replace_triggered_by, schema, context),
  };
}

export function checkTimeouts(body: Body | undefined, context: CheckContext): Resource["timeouts"] {
  if (!body) return {};
  const { values } = readFields(
    body,
    { owner: "timeouts", at: body.span, spec: ownBlocks.meta.blocks.timeouts },
    context,
  );
  return {
    create: checkSetting(values.create, "create", STRING, context),
    update: checkSetting(values.update, "update", STRING, context),
    delete: checkSetting(values.delete, "delete", STRING, context),
  };
}
