import type { SchemaField, SchemaObject } from "@ubx/ir";
import type { Attribute, BodyItem, NestedBlock } from "@ubx/parser";
import { quote } from "../editing/quote.ts";
import { findTerraformField, objectOfField } from "../terraform/schemas.ts";
import { attributeOf, blocksOf, labelOf } from "../terraform/syntax.ts";
import { binding, loopName, type RewriteContext } from "./context.ts";
import { rewriteExpression } from "./expressions.ts";
import { aroundComputedPath, copyMentionedFiles, isWrittenPath, rewriteFilePath } from "./paths.ts";
import { upgradeAttribute } from "./upgrades.ts";

export const isDynamic = (item: BodyItem): item is NestedBlock & { readonly name: { readonly name: "dynamic" } } =>
  item.kind === "NestedBlock" && item.name.name === "dynamic" && item.labels.length > 0;

export function iteratorOf(block: NestedBlock): string {
  const value = attributeOf(block.body, "iterator")?.value;
  return value?.kind === "ResolvedRef"
    ? value.root.name
    : value?.kind === "StringLiteral"
      ? value.value
      : labelOf(block);
}

function rewriteDynamic(
  block: NestedBlock,
  object: SchemaObject | undefined,
  relabelled: boolean,
  context: RewriteContext,
): void {
  const { draft } = context;
  const iterator = iteratorOf(block);
  const name = loopName(iterator, context);
  const written = attributeOf(block.body, "iterator");
  if (written) draft.replace(written.value.span, name);
  else if (relabelled || name !== iterator) draft.addLines(block.body.span, "first", `iterator = ${name}`);

  const forEach = attributeOf(block.body, "for_each");
  if (forEach) rewriteExpression(forEach.value, context);
  for (const content of blocksOf(block.body, "content"))
    rewriteSchemaBody(content.body.items, object, binding(context, { [iterator]: name }));
}

/** Where Terraform takes the path of a file, Pulumi may take the file itself. */
function fileFunctionFor({ type }: SchemaField): string | undefined {
  const [first] = type.kind === "union" ? type.options : [type];
  return first?.kind === "asset" || first?.kind === "archive" ? `file${first.kind}` : undefined;
}

function rewriteAttribute({ value }: Attribute, field: SchemaField | undefined, context: RewriteContext): void {
  const { draft } = context;
  const reader = field && fileFunctionFor(field);
  if (!reader || value.kind === "NullLiteral") return rewriteExpression(value, context);
  if (isWrittenPath(value, context)) {
    draft.wrap(value.span, `${reader}(`, ")");
    return rewriteFilePath(value, context, rewriteExpression);
  }
  const [before, after] = aroundComputedPath(value, context);
  rewriteExpression(value, context);
  const given = draft.take(value.span);
  const tested = value.kind === "ConditionalExpr" ? `(${given})` : given;
  draft.replace(value.span, `${tested} == null ? null : ${reader}(${before}${given}${after})`);
}

/** Lambda's `filename` is Pulumi's `code`. */
export function lambdaCode(object: SchemaObject, name: string): SchemaField | undefined {
  return name === "filename"
    ? object.fields.find((field) => field.name === "code" && field.type.kind === "archive")
    : undefined;
}

/** The attributes and blocks that a provider defines. They keep Terraform's names, which ubx accepts. */
export function rewriteSchemaBody(
  items: readonly BodyItem[],
  object: SchemaObject | undefined,
  context: RewriteContext,
): void {
  const { draft, session } = context;
  for (const item of items) {
    const label = isDynamic(item) ? item.labels[0] : undefined;
    const name = label?.value ?? item.name.name;
    const found = object && findTerraformField(object, name);
    if (object && item.kind === "Attribute" && upgradeAttribute(item, items, context)) continue;
    const code = object && !found ? lambdaCode(object, name) : undefined;
    const respelling = found?.respelling ?? code?.name;
    if (object && !found && !code) session.needsOpenTofu = true;
    // With a `source`, Lambda has its `filename`, and the provider reads that file.
    if (object && found && item.kind === "Attribute" && lambdaCode(object, name))
      copyMentionedFiles(item.value, context);
    if (respelling !== undefined) draft.replace((label ?? item.name).span, label ? quote(respelling) : respelling);

    const inner = found && objectOfField(session.schemas, found.field);
    const within = { ...context, schemaPath: `${context.schemaPath}.${name}` };
    if (item.kind === "Attribute") rewriteAttribute(item, found?.field ?? code, context);
    else if (label) rewriteDynamic(item, inner, respelling !== undefined, within);
    else rewriteSchemaBody(item.body.items, inner, within);
  }
}
