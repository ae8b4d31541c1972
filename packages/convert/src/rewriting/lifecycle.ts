import type { SchemaObject } from "@ubx/ir";
import { parseExpression, type Attribute, type Expression, type NestedBlock } from "@ubx/parser";
import { addressOfReference } from "../terraform/addresses.ts";
import { findTerraformField, objectOfField } from "../terraform/schemas.ts";
import { attributeOf, blocksOf, fieldName, isFirstIndex, visitAll } from "../terraform/syntax.ts";
import { isDynamic, iteratorOf, lambdaCode } from "./bodies.ts";
import { binding, type RewriteContext } from "./context.ts";
import { rewriteExpression, ubxAddress } from "./expressions.ts";
import { isRemote } from "./remotes.ts";

function removeElement(item: Expression, list: Expression, { draft }: RewriteContext): void {
  const comma = /^\s*,/.exec(draft.slice({ start: item.span.end, end: list.span.end }))?.[0] ?? "";
  draft.removeStatement({ start: item.span.start, end: item.span.end + comma.length });
}

/** A path of `ignore_changes` as ubx writes it, or nothing where it names what cannot be set. */
function ignoredPath(given: Expression, inputs: SchemaObject, { draft, session }: RewriteContext): string | undefined {
  const text = given.kind === "StringLiteral" ? given.value : draft.slice(given.span);
  const node = parseExpression(text).expression;
  if (node.kind !== "ResolvedRef") return text;
  let object: SchemaObject | undefined = inputs;
  let single = false;
  let path = "";
  for (const step of [node.root, ...node.steps]) {
    const name: string | undefined = step.kind === "Identifier" ? step.name : fieldName(step);
    const dropped = single && step.kind !== "Identifier" && (isFirstIndex(step) || step.kind === "SplatStep");
    single = false;
    if (name === undefined || !object) {
      path += dropped ? "" : text.slice(step.span.start, step.span.end);
      continue;
    }
    const found = findTerraformField(object, name);
    const respelling = found ? found.respelling : lambdaCode(object, name)?.name;
    if (!found && !respelling) return undefined;
    path += `${path && "."}${respelling ?? name}`;
    single = found?.single === true;
    object = found && objectOfField(session.schemas, found.field);
  }
  return path;
}

function rewriteIgnored({ value }: Attribute, inputs: SchemaObject, context: RewriteContext): void {
  const { draft } = context;
  for (const item of value.kind === "ListExpr" ? value.items : []) {
    const path = ignoredPath(item, inputs, context);
    if (path !== undefined) draft.replace(item.span, path);
    else {
      removeElement(item, value, context);
      draft.note(item.span, `${draft.slice(item.span)} is left out of ignore_changes, since it cannot be set here`);
    }
  }
}

/** An entry is an address, so it has no `~`. */
function rewriteTriggers({ value }: Attribute, context: RewriteContext): void {
  const { draft } = context;
  for (const item of value.kind === "ListExpr" ? value.items : []) {
    rewriteExpression(item, context);
    draft.replace(item.span, draft.take(item.span).replace(/^~/, ""));
  }
}

export function rewriteLifecycle(
  { body }: NestedBlock,
  inputs: SchemaObject | undefined,
  context: RewriteContext,
): void {
  for (const item of body.items) {
    if (item.kind === "NestedBlock") rewriteExpression(item, context);
    else if (item.name.name === "replace_triggered_by") rewriteTriggers(item, context);
    else if (item.name.name === "ignore_changes" && inputs) rewriteIgnored(item, inputs, context);
  }
}

/** `x`, of a `for_each` that reads `x != null ? [x] : []`. */
const OPTIONAL_ONE = /^([\w.]+) != null \? \[\1\] : \[\]$/;

/** ubx's `timeouts` is a meta-argument, and cannot be dynamic. A timeout that is null is not set. */
export function rewriteTimeouts(block: NestedBlock, context: RewriteContext): void {
  const { draft } = context;
  const forEach = isDynamic(block) ? attributeOf(block.body, "for_each")?.value : undefined;
  const { body } = (forEach && blocksOf(block.body, "content")[0]) ?? block;
  const iterator = iteratorOf(block);
  if (forEach) rewriteExpression(forEach, context);
  const collection = forEach && draft.take(forEach.span);
  const optional = OPTIONAL_ONE.exec(collection ?? "")?.[1];
  if (forEach) draft.unwrap(block.span, body.span, "timeouts ");

  for (const item of body.items) {
    if (item.kind !== "Attribute" || !["create", "update", "delete"].includes(item.name.name)) {
      draft.setAside(item.span, "ubx has timeouts only for create, update and delete");
      continue;
    }
    const text = draft.slice(item.value.span);
    if (collection === undefined) rewriteExpression(item.value, context);
    else if (optional !== undefined && text === `${iterator}.value.${item.name.name}`)
      draft.replace(item.value.span, `try(${optional}.${item.name.name}, null)`);
    else {
      const variables = text.includes(`${iterator}.key`) ? "key, given" : "given";
      draft.wrap(item.value.span, `one([for ${variables} in ${collection} : `, "])");
      rewriteExpression(item.value, binding(context, { [`${iterator}.value`]: "given", [`${iterator}.key`]: "key" }));
    }
  }
}

/** ubx waits for whole blocks, and Terraform does too, whatever more an entry names. */
export function rewriteDependsOn({ value }: Attribute, context: RewriteContext): void {
  const { draft, module } = context;
  for (const item of value.kind === "ListExpr" ? value.items : []) {
    const addresses: string[] = [];
    visitAll(item.kind === "StringLiteral" ? parseExpression(item.value).expression : item, (node) => {
      if (node.kind === "ResolvedRef") addresses.push(addressOfReference(node).address);
    });
    const [address = ""] = addresses;
    const declared = address.startsWith("var.") ? undefined : module.declared.get(address);
    // A remote is read before anything else is done.
    if (declared && isRemote(declared.block, context)) removeElement(item, value, context);
    else if (declared) draft.replace(item.span, ubxAddress(address, context));
    else {
      removeElement(item, value, context);
      draft.note(
        item.span,
        `depends_on names only blocks, so this no longer waits for ${draft.slice(item.span)}: name the blocks behind it, here or on the component`,
      );
    }
  }
}
