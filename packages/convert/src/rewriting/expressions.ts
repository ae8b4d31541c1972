import {
  childNodes,
  type ForExpr,
  type FunctionCall,
  type Interpolation,
  type Node,
  type ResolvedRef,
  type Step,
  type TemplateFor,
} from "@ubx/parser";
import type { Range } from "../editing/edits.ts";
import { addressOfReference } from "../terraform/addresses.ts";
import { findTerraformType } from "../terraform/schemas.ts";
import { attributeOf, bindsTightly, fieldName, isCallOf } from "../terraform/syntax.ts";
import { binding, inputName, loopName, type RewriteContext } from "./context.ts";
import { copyNamedFiles, keepDirectoryName, pathValue, readsPath, rewriteFilePath } from "./paths.ts";
import { isRemote, rewriteRemoteRead } from "./remotes.ts";

/** Rewrites an expression, or a part of one, in ubx's words. Types play no part yet. */
export function rewriteExpression(node: Node, outer: RewriteContext, parent?: Node): void {
  const context = isCallOf(node, "try", "can", "fileexists", "fileset") ? { ...outer, tolerant: true } : outer;
  const { draft } = context;
  switch (node.kind) {
    case "ResolvedRef":
      rewriteReference(node, context);
      rewriteSteps(node, context);
      break;
    case "AccessExpr":
      rewriteSteps(node, context);
      break;
    case "ForExpr":
    case "TemplateFor":
      return rewriteLoop(node, context);
    case "Interpolation":
      if (unwrapLoneValue(node, context, parent)) return;
      copyNamedFiles(node, context);
      break;
    case "TemplateValue":
      // Right before a name, ubx would read the `~` that strips space as a sigil.
      if (/^\$\{~\S/.test(draft.slice(node.span))) draft.wrap({ ...node.span, start: node.span.start + 3 }, " ");
      break;
    case "FunctionCall": {
      if (keepDirectoryName(node, context)) return;
      rewriteConstructor(node, context);
      const [first, ...others] = node.arguments;
      if (!first || !readsPath(node.name.name)) break;
      rewriteFilePath(first, context, rewriteExpression, node.name.name === "fileset" ? others[0] : undefined);
      for (const argument of others) rewriteExpression(argument, context, node);
      return;
    }
    default:
  }
  for (const child of childNodes(node)) rewriteExpression(child, context, node);
}

/** In Terraform `"${x}"` is x itself, whatever its type. In ubx it would be text. */
function unwrapLoneValue(node: Interpolation, context: RewriteContext, parent: Node | undefined): boolean {
  const [part, second] = node.parts;
  if (part?.kind !== "TemplateValue" || second || (parent?.kind === "ObjectEntry" && parent.key === node)) return false;
  if (node.style !== "quoted" || part.span.end - part.span.start !== node.span.end - node.span.start - 2) return false;
  const { value } = part;
  const loose = value.kind === "ConditionalExpr" || value.kind === "OperatorExpr" || value.kind === "UnaryExpr";
  const enclosed =
    loose &&
    (bindsTightly(parent) || parent?.kind === "ConditionalExpr" || context.draft.slice(value.span).includes("\n"));
  context.draft.unwrap(node.span, value.span, enclosed ? "(" : "", enclosed ? ")" : "");
  rewriteExpression(value, context, parent);
  return true;
}

/** Before Terraform 0.15, `list(a, b)` and `map(key, value)` made what `tolist` and `tomap` make now. */
function rewriteConstructor(node: FunctionCall, { draft }: RewriteContext): void {
  const isMap = isCallOf(node, "map") && node.arguments.length % 2 === 0;
  if (!isMap && !isCallOf(node, "list")) return;
  const [open, close] = isMap ? ["tomap({", "})"] : ["tolist([", "])"];
  const [first, last] = [node.arguments[0], node.arguments.at(-1)];
  if (!first || !last) return draft.replace(node.span, open + close);
  draft.unwrap(node.span, { start: first.span.start, end: last.span.end }, open, close);
  for (const [index, key] of isMap ? node.arguments.entries() : []) {
    const value = index % 2 === 0 ? node.arguments[index + 1] : undefined;
    if (!value) continue;
    if (key.kind !== "StringLiteral") draft.wrap(key.span, "(", ")");
    draft.replace({ start: key.span.end, end: value.span.start }, " = ");
  }
}

function rewriteLoop(node: ForExpr | TemplateFor, context: RewriteContext): void {
  const variables = [node.keyVariable ?? [], node.valueVariable].flat();
  const inner = binding(context, Object.fromEntries(variables.map(({ name }) => [name, loopName(name, context)])));
  for (const { name, span } of variables)
    if (inner.bound.get(name) !== name) context.draft.replace(span, loopName(name, context));
  for (const child of childNodes(node)) rewriteExpression(child, child === node.collection ? context : inner, node);
}

/** Writes `.*` and `.0` in brackets, but for a `.*` before an index in brackets, which applies to the whole list. */
function rewriteSteps({ span, steps }: { span: Range; steps: readonly Step[] }, { draft }: RewriteContext): void {
  for (const step of steps) {
    if (draft.text[step.span.start] !== "." || step.kind === "FieldStep") continue;
    if (step.kind === "SplatStep" && /^\s*\[/.test(draft.slice({ start: span.end, end: span.end + 80 }))) continue;
    draft.replace(step.span, `[${draft.slice(step.span).slice(1).trim()}]`);
  }
}

/** How ubx writes the address of a resource, a data source or a module call, without its `~`. */
export function ubxAddress(address: string, { session }: Pick<RewriteContext, "session">): string {
  const [first = "", second = "", third] = address.split(".");
  if (first === "module") return `component.${second}`;
  const spelt = (kind: "resource" | "lookup", type: string): string =>
    findTerraformType(session.schemas, kind, type)?.spelling ?? type;
  return first === "data" ? `data.${spelt("lookup", second)}.${third}` : `unit.${spelt("resource", first)}.${second}`;
}

function rewriteReference(node: ResolvedRef, context: RewriteContext): void {
  const { draft, module, bound, session } = context;
  const { root, steps } = node;
  const field = fieldName(steps[0]);
  const replace = (consumed: number, text: string): void => {
    const head = { start: root.span.start, end: (steps[consumed - 1] ?? root).span.end };
    if (draft.slice(head) !== text) draft.replace(head, text);
  };
  const [pair, name] = [bound.get(`${root.name}.${field}`), bound.get(root.name)];
  if (pair !== undefined) return replace(1, pair);
  if (name !== undefined) return replace(0, name);
  if (field === undefined) return;

  const { address, consumed } = addressOfReference(node);
  if (root.name === "var") replace(1, `input.${inputName(module, field)}`);
  else if (root.name === "path") replace(1, pathValue(node, context));
  else if (address === "terraform.workspace") {
    session.readsWorkspace = true;
    replace(1, "input.env");
  }
  const declared = root.name === "var" ? undefined : module.declared.get(address);
  if (!declared) return;
  if (isRemote(declared.block, context)) return rewriteRemoteRead(node, context);
  replace(consumed, `~${ubxAddress(address, context)}`);
  // Instances by key are one value to Terraform's `[*]`, which puts that in a list.
  const splat = steps[consumed];
  if (splat?.kind === "SplatStep" && attributeOf(declared.block.body, "for_each"))
    draft.unwrap(
      { start: node.span.start, end: splat.span.end },
      { start: node.span.start, end: splat.span.start },
      "[",
      splat === steps.at(-1) ? "]" : "][*]",
    );
}
