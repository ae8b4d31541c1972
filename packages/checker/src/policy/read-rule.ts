import type { Span } from "@ubx/diagnostics";
import { parseExpression, type Expression, type NestedBlock } from "@ubx/parser";
import { ownBlocks } from "../blocks/block-table.ts";
import { readFields, refuseLabels, writtenText } from "../blocks/fields.ts";
import { didYouMean, fail, sourceText, type CheckContext } from "../context.ts";
import { chooseTypes, type TypeChoice, type WrittenType } from "./type-choice.ts";

const spec = ownBlocks.policy.blocks.rule;
const ACTIONS = spec.attributes.forbid.choices;
export type Action = (typeof ACTIONS)[number];

export interface Rule {
  /** The types that it is for. */
  readonly subject: TypeChoice;
  /** `text` is the condition as written. */
  readonly condition: { readonly node: Expression; readonly text: string } | undefined;
  /** Each of them must refer to every instance. */
  readonly needs: readonly (WrittenType & { readonly choice: TypeChoice })[];
  readonly forbid: { readonly actions: readonly Action[]; readonly span: Span } | undefined;
  readonly when: Expression | undefined;
  readonly message: Expression | undefined;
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

/** A field that holds one text or a list of them. */
function writtenTexts(node: Expression | undefined, name: string, context: CheckContext): WrittenType[] {
  return (node?.kind === "ListExpr" ? node.items : [node]).flatMap((item) => {
    const value = writtenText(item, name, context);
    return item && value !== undefined ? [{ value, span: item.span }] : [];
  });
}

function readActions(node: Expression, context: CheckContext): Action[] {
  return writtenTexts(node, "forbid", context).flatMap(({ value, span }) => {
    const action = ACTIONS.find((known) => known === value);
    if (action) return [action];
    const help = didYouMean(value, ACTIONS).help ?? `it is one of ${ACTIONS.join(", ")}`;
    fail(context, "invalid-block", span, `"${value}" is not an action of a plan`, { help });
    return [];
  });
}

function readCondition(node: Expression, context: CheckContext): Rule["condition"] {
  const text =
    node.kind === "StringLiteral"
      ? node.value.trim().replace(/\s*\n\s*/g, " ")
      : sourceText(context.scope.session, node.span);
  return { node: unquoted(node, context), text };
}

const isEmpty = (node: Expression | undefined): node is Expression =>
  node?.kind === "NullLiteral" || (node?.kind === "ListExpr" && node.items.length === 0);

/** `isShared` says that the rule is a pack's. */
export function readRule(block: NestedBlock, isShared: boolean, context: CheckContext): Rule {
  refuseLabels(block, context);
  const at = block.name.span;
  const { values } = readFields(block.body, { owner: "rule", at, spec }, context);
  const { resource, data, condition, needs, forbid, when, message } = values;
  const refuse = (span: Span, problem: string, help?: string): void =>
    void fail(context, "invalid-block", span, problem, { help });

  // A field that is misspelt, or has the wrong form, is not also missing.
  if (!block.body.incomplete && block.body.items.length === Object.keys(values).length) {
    if (!resource && !data) refuse(at, "this rule names no type", 'add resource = "TYPE", or data = "TYPE"');
    if (!condition && !needs && !forbid) refuse(at, "this rule asks for nothing", "add a condition, needs or forbid");
  }
  if (resource && data) refuse(data.span, "a rule has either resource or data, not both", "write two rules");
  if (data && forbid) refuse(forbid.span, "a plan does nothing to a lookup, so there is nothing to forbid");
  for (const [name, node] of Object.entries({ data, needs, forbid }))
    if (isEmpty(node)) refuse(node.span, `"${name}" is empty, so it has no effect`);

  // A stack's own condition on `resource` is for just the type that it names, as programs already rely on.
  const options = { isShared, withTwins: isShared || Boolean(data ?? needs ?? forbid) };
  const [name, kind] = data && !resource ? (["data", "lookup"] as const) : (["resource", "resource"] as const);
  return {
    subject: chooseTypes(kind, writtenTexts(values[name], name, context), options, context),
    condition: condition && readCondition(condition, context),
    needs: writtenTexts(needs, "needs", context).map((written) => ({
      ...written,
      choice: chooseTypes("resource", [written], options, context),
    })),
    forbid: forbid && { actions: readActions(forbid, context), span: forbid.span },
    when: when && unquoted(when, context),
    message,
  };
}
