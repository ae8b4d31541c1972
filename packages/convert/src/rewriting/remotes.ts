// A lookup of another configuration's outputs becomes a `remote` block, which reads another stack's.
import path from "node:path";
import { projectNameFor } from "@ubx/compiler";
import type { Expression, NestedBlock, ResolvedRef, Step } from "@ubx/parser";
import { quote, quoteKey } from "../editing/quote.ts";
import { topLevel } from "../terraform/configuration.ts";
import { attributeOf, bare, entryOf, fieldName, labelOf, visitAll } from "../terraform/syntax.ts";
import { isRoot, type RewriteContext } from "./context.ts";

/** The attributes that hold the outputs. */
const HOLDERS = new Map(
  Object.entries({ terraform_remote_state: ["outputs"], tfe_outputs: ["values", "nonsensitive_values"] }),
);

/** A `remote` stands only in the stack, is always read, and has no default for an output. */
export function isRemote({ name, body, labels }: NestedBlock, context: RewriteContext): boolean {
  const isPlain = ["count", "for_each", "defaults"].every((setting) => !attributeOf(body, setting));
  return name.name === "data" && HOLDERS.has(labels[0]?.value ?? "") && isPlain && isRoot(context);
}

const literal = (node: Expression | undefined): string | undefined =>
  node?.kind === "StringLiteral" ? node.value : undefined;

/** The likely name of the stack: that of the state's file, of its directory, or of the workspace. */
function producerOf(block: NestedBlock): string {
  const config = attributeOf(block.body, "config")?.value;
  const places = [
    ...["key", "path", "prefix"].map((key) => entryOf(config, key)),
    entryOf(entryOf(config, "workspaces"), "name"),
    labelOf(block) === "tfe_outputs" ? attributeOf(block.body, "workspace")?.value : undefined,
  ];
  const place = places.map(literal).find((text) => text !== undefined) ?? "";
  const name = path.posix.basename(place.replace(/(^|\/)(terraform|default)\.tfstate$|\.tfstate$/, ""));
  return projectNameFor(/\w/.test(name) ? name : labelOf(block, 1));
}

export function rewriteRemote(block: NestedBlock, { draft }: RewriteContext): void {
  const workspace = labelOf(block) === "tfe_outputs" ? undefined : literal(attributeOf(block.body, "workspace")?.value);
  const lines = [`source = ${quote(`example.com/OWNER/REPOSITORY//${producerOf(block)}`)}`];
  if (workspace !== undefined) lines.push(`stack = ${quote(workspace)}`);
  draft.setAside(
    block.span,
    "a remote reads a stack of ubx in this stack's backend, so the configuration that has these outputs must move first: then name it in source, and in stack if its environment is not this one's",
  );
  draft.wrap(block.span, "", `\nremote ${quote(labelOf(block, 1))} {\n${lines.join("\n")}\n}`);
}

const nameIn = (step: Step | undefined): string | undefined =>
  step?.kind === "IndexStep" ? literal(step.index) : fieldName(step);

/** The outputs that are read through a local whose value is all of them, unless that local is also used whole. */
function namesReadThrough(whole: ResolvedRef, { module }: RewriteContext): string[] | undefined {
  const local = topLevel(module, "locals")
    .flatMap(({ block }) => block.body.items)
    .find((item) => item.kind === "Attribute" && bare(item.value) === whole);
  if (!local) return undefined;
  const names = new Set<string | undefined>();
  for (const { body } of module.files)
    visitAll(body, (node) => {
      if (node.kind === "ResolvedRef" && node.root.name === "local" && fieldName(node.steps[0]) === local.name.name)
        names.add(nameIn(node.steps[1]));
    });
  return names.has(undefined) ? undefined : [...names].filter((name) => name !== undefined);
}

/** `data.terraform_remote_state.NAME.outputs.OUTPUT`. Any other use is left for the compiler to report. */
export function rewriteRemoteRead(node: ResolvedRef, context: RewriteContext): void {
  const [type, name, holder, output] = node.steps;
  if (!holder || !HOLDERS.get(fieldName(type) ?? "")?.includes(fieldName(holder) ?? "")) return;
  const remote = `~@${fieldName(name)}`;
  const read = (one: string): string =>
    `${quoteKey(one)} = ${remote}${quoteKey(one) === one ? `.${one}` : `[${quote(one)}]`}\n`;
  const names = output ? undefined : namesReadThrough(node, context);
  context.draft.replace(
    { start: node.span.start, end: holder.span.end },
    names ? `{\n${names.map(read).join("")}}` : remote,
  );
}
