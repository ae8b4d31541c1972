import type { Expr, Type } from "@ubx/ir";
import type { Body, Expression, NestedBlock, ObjectEntry } from "@ubx/parser";
import { ownBlocks } from "../blocks/block-table.ts";
import { readFields, refuseLabels, reportSetTwice } from "../blocks/fields.ts";
import { fail, INVALID, type CheckContext } from "../context.ts";
import { list, rearrange, record } from "../expressions/build.ts";
import { written } from "../expressions/expression.ts";
import { buildFor, checkCollection, walk, type Walk } from "../expressions/for.ts";
import { arrived, listOf, nullable } from "../types/basic.ts";
import { aType } from "../types/describe.ts";
import { elementOfAll } from "../types/unify.ts";
import { checkSchemaBody, type Place } from "./schema-body.ts";
import { checkAgainst } from "./schema-value.ts";

const isDynamic = (block: NestedBlock): boolean => block.name.name === "dynamic" && block.labels.length > 0;
const takesBlock = (type: Type): boolean => type.kind === "named" || type.kind === "map" || type.kind === "any";

/** A block for a map or a free-form value is the object literal that it looks like. */
function asLiteral({ items, span }: Body): Expression {
  const entries = items.map((item): ObjectEntry => ({
    kind: "ObjectEntry",
    span: item.span,
    key: item.name,
    value: item.kind === "Attribute" ? item.value : asLiteral(item.body),
  }));
  return { kind: "ObjectExpr", span, entries };
}

function checkContent(block: NestedBlock, type: Type, place: Place, context: CheckContext): Expr {
  refuseLabels(block, context);
  if (type.kind !== "named") return checkAgainst(asLiteral(block.body), type, place, context);
  const props = checkSchemaBody(
    block.body,
    context.scope.session.objects(type.name),
    { ...place, at: block.name.span },
    context,
  );
  return written(record(props.map(({ key, value }) => [key, value])), block.name, context);
}

function iteratorName(node: Expression | undefined, context: CheckContext): string | undefined {
  if (node?.kind === "StringLiteral") return node.value;
  if (node?.kind === "ResolvedRef" && node.steps.length === 0) return node.root.name;
  if (node) fail(context, "invalid-block", node.span, "an iterator must be a plain name");
  return undefined;
}

export function walkDynamic(collection: Expr, name: string, context: CheckContext): Walk {
  return walk(collection, `${name}.key`, `${name}.value`, context, (variables) => (word, span, field) => {
    if (word !== name) return undefined;
    if (field === "key" || field === "value") return { expr: variables[field](), consumed: 1 };
    return {
      expr: fail(context, "unknown-reference", span, `"${name}" is this dynamic block's iterator`, {
        help: `write ${name}.key or ${name}.value`,
      }),
      consumed: 0,
    };
  });
}

/** The list of objects that a `dynamic` block makes. */
function checkDynamic(block: NestedBlock, type: Type, place: Place, context: CheckContext): Expr {
  const label = block.labels[0]?.value ?? "";
  const owner = `dynamic "${label}"`;
  const { values, blocks } = readFields(block.body, { owner, at: block.name.span, spec: ownBlocks.dynamic }, context);
  const [content, second] = blocks;
  if ((!content && !block.body.incomplete) || second || block.labels.length > 1)
    fail(context, "invalid-block", (second ?? block).name.span, `${owner} needs one label and one content block`);
  if (!content || !values.for_each) return INVALID;

  const name = iteratorName(values.iterator, context) ?? label;
  const collection = checkCollection(values.for_each, "for_each", context);
  const loop = walkDynamic(collection, name, context);
  return written(buildFor(loop, { value: checkContent(content, type, place, loop.context) }), values.for_each, context);
}

/** The value of all the blocks that set one attribute. The schema says whether they make a list or one object. */
export function checkNestedBlocks(
  blocks: readonly [NestedBlock, ...NestedBlock[]],
  target: Type,
  place: Place,
  context: CheckContext,
): Expr {
  const [first] = blocks;
  const repeats = target.kind === "list" || target.kind === "set";
  const options = repeats ? [target.element] : target.kind === "union" ? target.options : [target];
  const type = options.find(takesBlock);
  if (!type) {
    const name = place.path.at(-1);
    return fail(
      context,
      "type-mismatch",
      place.at,
      `attribute "${name}" must be ${aType(target)}, but this is a block`,
      { help: `write ${name} = ...` },
    );
  }

  const [plain, extra] = blocks.filter((block) => !isDynamic(block));
  if (!repeats && plain && extra) reportSetTwice(extra, plain, context);
  if (!repeats && !blocks.some(isDynamic)) return checkContent(first, type, place, context);

  /** Lists, in order: one for each dynamic block, and one for each run of written blocks. */
  const parts: (Expr | Expr[])[] = [];
  for (const block of blocks) {
    const run = parts.at(-1);
    if (isDynamic(block)) parts.push(checkDynamic(block, type, place, context));
    else if (Array.isArray(run)) run.push(checkContent(block, type, place, context));
    else parts.push([checkContent(block, type, place, context)]);
  }
  const lists = parts.map((part) => (Array.isArray(part) ? list(part) : part));
  const waits = lists.some((part) => part.type.kind === "pending");
  const element = elementOfAll(lists.map((part) => (waits ? arrived(part.type) : part.type)));
  const all = lists.length === 1 ? (lists[0] ?? INVALID) : rearrange("concat", lists, listOf(element));
  if (!repeats) return written(rearrange("single", [all], nullable(element)), { span: place.at }, context);
  return written(plain ? all : unsetIfEmpty(all), { span: place.at }, context);
}

/** No block at all leaves the attribute unset, as in Terraform; to a provider an empty list can mean "remove them all". */
function unsetIfEmpty(blocks: Expr): Expr {
  return rearrange("nonempty", [blocks], nullable(blocks.type));
}
