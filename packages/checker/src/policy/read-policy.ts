import type { Severity, Span } from "@ubx/diagnostics";
import { parseAddress, type Address, type SchemaType } from "@ubx/ir";
import { parseExpression, type Expression, type NestedBlock, type PolicyBlock } from "@ubx/parser";
import { ownBlocks } from "../blocks/block-table.ts";
import { readFields, refuseLabels, writtenText } from "../blocks/fields.ts";
import { fail, sourceText, type CheckContext } from "../context.ts";
import { writtenKey } from "../expressions/object.ts";
import { findType } from "../resources/schema-type.ts";
import { canonicalType } from "../scope/block-references.ts";
import { titleOf } from "../scope/declarations.ts";

export interface Rule {
  /** The types that it names outright. Each must have every name that the rule reads. */
  readonly types: readonly SchemaType[];
  readonly globs: readonly RegExp[];
  readonly condition: Expression;
  /** The condition as written. */
  readonly text: string;
  readonly when: Expression | undefined;
  readonly message: Expression | undefined;
}

export interface Waiver {
  readonly address: Address;
  readonly span: Span;
}

export interface Policy {
  readonly name: string;
  readonly description: string | undefined;
  readonly severity: Severity;
  readonly rules: readonly Rule[];
  readonly waivers: readonly Waiver[];
}

/** An expression that is bare, or written inside a string. */
function unquoted(node: Expression, context: CheckContext): Expression {
  if (node.kind === "Interpolation") {
    fail(context, "invalid-block", node.span, "a condition in quotes cannot hold ${}", {
      help: 'write the names directly: "size <= input.max_size"',
    });
    return { kind: "InvalidExpr", span: node.span };
  }
  if (node.kind !== "StringLiteral") return node;
  const { expression, diagnostics } = parseExpression(node.value, {
    path: node.span.file,
    offset: node.span.start + 1,
    singleQuotes: true,
  });
  diagnostics.forEach(context.report);
  return diagnostics.length > 0 ? { kind: "InvalidExpr", span: node.span } : expression;
}

const globPattern = (glob: string): RegExp =>
  new RegExp(
    `^${glob.replace(/\*+|[^\w]/g, (mark) => (mark.startsWith("*") ? ".*" : mark === "?" ? "." : `\\${mark}`))}$`,
  );

function readRule(block: NestedBlock, context: CheckContext): Rule[] {
  const { session } = context.scope;
  refuseLabels(block, context);
  const { values } = readFields(
    block.body,
    { owner: "rule", at: block.name.span, spec: ownBlocks.policy.blocks.rule },
    context,
  );
  const types: SchemaType[] = [];
  const globs: RegExp[] = [];
  for (const node of values.resource?.kind === "ListExpr" ? values.resource.items : [values.resource]) {
    const value = writtenText(node, "resource", context);
    if (!node || value === undefined) continue;
    if (!/[*?]/.test(value)) {
      // A policy that names a type does not use it: it is no reason to install its provider, or to warn that it is deprecated.
      const type =
        session.host.schemas.type("resource", value) ??
        findType("resource", { kind: "Label", value, span: node.span }, context);
      if (type) types.push(type);
    } else globs.push(globPattern(value));
  }
  if (!values.condition) return [];
  const text =
    values.condition.kind === "StringLiteral"
      ? values.condition.value.trim().replace(/\s*\n\s*/g, " ")
      : sourceText(session, values.condition.span);
  return [
    {
      types,
      globs,
      condition: unquoted(values.condition, context),
      text,
      when: values.when && unquoted(values.when, context),
      message: values.message,
    },
  ];
}

function readWaivers(node: Expression | undefined, context: CheckContext): Waiver[] {
  if (!node || node.kind === "InvalidExpr") return [];
  const help = 'write except = { "unit.TYPE.NAME" = "the reason" }';
  if (node.kind !== "ObjectExpr")
    fail(context, "invalid-block", node.span, "except must be written out as an object", { help });
  return (node.kind === "ObjectExpr" ? node.entries : []).flatMap((entry): Waiver[] => {
    const address = parseAddress(writtenKey(entry) ?? "");
    const reason = writtenText(entry.value, "the reason", context);
    if (!address)
      fail(context, "invalid-block", entry.key.span, "this is not the address of a unit or a component", { help });
    else if (reason?.trim() === "") fail(context, "invalid-block", entry.value.span, "a waiver needs its reason");
    const { schemas } = context.scope.session.host;
    return address
      ? [
          {
            address: address.map((part) => ({
              ...part,
              type: part.type && canonicalType(part.keyword, part.type, schemas),
            })),
            span: entry.key.span,
          },
        ]
      : [];
  });
}

export function readPolicy(block: PolicyBlock, context: CheckContext): Policy {
  const { values, blocks } = readFields(
    block.body,
    { owner: titleOf(block), at: block.header, spec: ownBlocks.policy },
    context,
  );
  const severity = writtenText(values.severity, "severity", context) ?? "error";
  if (severity !== "error" && severity !== "warn")
    fail(context, "invalid-block", values.severity?.span, `a severity is "error" or "warn", not "${severity}"`);
  if (block.body.items.every(({ kind }) => kind === "Attribute") && !block.body.incomplete) {
    fail(context, "invalid-block", block.header, `${titleOf(block)} has no rule`, {
      help: 'add rule { resource = "TYPE"; condition = ... }',
    });
  }
  return {
    name: block.name.value,
    description: writtenText(values.description, "description", context),
    severity: severity === "warn" ? "warning" : "error",
    rules: blocks.flatMap((rule) => readRule(rule, context)),
    waivers: readWaivers(values.except, context),
  };
}
