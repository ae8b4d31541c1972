import type { Span } from "@ubx/diagnostics";
import type { Body, BodyItem, Expression, Identifier, NestedBlock, ObjectEntry, ObjectExpr } from "@ubx/parser";
import { groupMembers, isBlockList, isDynamic, itemKey, writtenKey, type Member } from "./members.ts";
import type { FieldsView } from "./schema-view.ts";

// A block may be merged with an object literal, so members are rewritten from either form into the other.

export function identifier(name: string, span: Span): Identifier {
  return { kind: "Identifier", span, name };
}

/** The member's key must not be computed. */
export function asItem(member: Member): BodyItem {
  if (member.kind !== "ObjectEntry") return member;
  const name = identifier(writtenKey(member) ?? "", member.key.span);
  return { kind: "Attribute", span: member.span, name, value: member.value };
}

/** Members as the entries of an object, where the blocks of one list become one entry. */
export function asEntries(members: readonly Member[], fields: FieldsView | undefined): ObjectEntry[] {
  const blocks = members.filter((member) => member.kind === "NestedBlock");
  const entries = members.flatMap((member): ObjectEntry[] => {
    if (member.kind === "NestedBlock") return [];
    return [member.kind === "Attribute" ? entry(member.name, member.value, member.span) : member];
  });
  for (const group of groupMembers(blocks, fields).values()) {
    const own = group.members.filter((member) => member.kind === "NestedBlock");
    const inner = group.field?.fields;
    for (const block of isBlockList(group) ? own.slice(0, 1) : own) {
      const value = isBlockList(group) ? blocksValue(own, block.span, inner) : asObject(block.body, inner);
      const isOne = own.some(isDynamic) && group.field?.repeated === false;
      entries.push(
        entry(
          identifier(itemKey(block), block.name.span),
          isOne ? call("one", [value], block.span) : value,
          block.span,
        ),
      );
    }
  }
  return entries;
}

export function asObject(body: Body, fields: FieldsView | undefined): ObjectExpr {
  return { kind: "ObjectExpr", span: body.span, entries: asEntries(body.items, fields) };
}

export function call(name: string, values: readonly Expression[], span: Span): Expression {
  return { kind: "FunctionCall", span, name: identifier(name, span), arguments: values, spread: false };
}

function entry(key: Identifier, value: Expression, span: Span): ObjectEntry {
  return { kind: "ObjectEntry", span, key, value };
}

function blocksValue(blocks: readonly NestedBlock[], span: Span, fields: FieldsView | undefined): Expression {
  const list = (some: readonly NestedBlock[]): Expression => ({
    kind: "ListExpr",
    span,
    items: some.map((block) => asObject(block.body, fields)),
  });
  if (!blocks.some(isDynamic)) return list(blocks);
  return call(
    "concat",
    blocks.map((block) => (isDynamic(block) ? dynamicValue(block, fields) : list([block]))),
    span,
  );
}

/** `[for ITERATOR in [for key, value in FOR_EACH : { key = key, value = value }] : CONTENT]` */
function dynamicValue(block: NestedBlock, fields: FieldsView | undefined): Expression {
  const { span, body } = block;
  const item = (name: string) => body.items.find((candidate) => candidate.name.name === name);
  const [collection, iterator, content] = [item("for_each"), item("iterator"), item("content")];
  // What is missing reads as null, which the checker refuses at this block.
  const missing: Expression = { kind: "NullLiteral", span };
  const [key, value] = [identifier("key", span), identifier("value", span)];
  const pair = [key, value].map((root) =>
    entry(root, { kind: "ResolvedRef", span, root, stack: false, steps: [] }, span),
  );
  const loop = { kind: "ForExpr", span, group: false } as const;
  const named =
    iterator?.kind === "Attribute" && iterator.value.kind === "ResolvedRef" ? iterator.value.root : undefined;
  return {
    ...loop,
    valueVariable: named ?? identifier(itemKey(block), span),
    collection: {
      ...loop,
      keyVariable: key,
      valueVariable: value,
      collection: collection?.kind === "Attribute" && content ? collection.value : missing,
      value: { kind: "ObjectExpr", span, entries: pair },
    },
    value: content?.kind === "NestedBlock" ? asObject(content.body, fields) : missing,
  };
}
