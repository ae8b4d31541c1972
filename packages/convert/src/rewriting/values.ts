import type { NestedBlock } from "@ubx/parser";
import { quote } from "../editing/quote.ts";
import { attributeOf, isCallOf, labelOf, visitAll } from "../terraform/syntax.ts";
import { inputName, isRoot, type RewriteContext } from "./context.ts";
import { rewriteExpression } from "./expressions.ts";
import { rewriteDependsOn } from "./lifecycle.ts";

export function rewriteVariable(block: NestedBlock, context: RewriteContext): void {
  const { draft, module } = context;
  const name = inputName(module, labelOf(block));
  draft.replace(block.name.span, "input");
  if (block.labels[0]) draft.replace(block.labels[0].span, quote(name));
  if (name !== labelOf(block) && isRoot(context))
    draft.note(
      block.span,
      `input.env is the environment that --env chooses, so this variable is now "${name}"; if the two are one, use input.env`,
    );

  // Without a type, Terraform takes any value, and ubx only those like the default.
  if (!attributeOf(block.body, "type")) draft.addLines(block.body.span, "first", "type = any");
  for (const item of block.body.items) {
    const setting = item.name.name;
    if (setting === "nullable") draft.removeStatement(item.span);
    else if (setting === "deprecated") draft.setAside(item.span, "ubx does not warn of a deprecated input");
    else if (setting !== "type") rewriteExpression(item, context);
    else
      visitAll(item, (node) => {
        if (!isCallOf(node, "tuple")) return;
        draft.replace(node.span, "list(any)");
        // Its elements are converted where they are read.
        let hasDefaults = false;
        visitAll(node, (part) => (hasDefaults ||= isCallOf(part, "optional") && part.arguments.length > 1));
        if (hasDefaults)
          draft.note(
            node.span,
            `ubx has no tuple types, so the optional attributes in ${draft.slice(node.span)} are null where they had a default`,
          );
      });
  }
}

/** Each attribute becomes a block where it stands, so the comments between them stay where they are. */
export function rewriteLocals(block: NestedBlock, context: RewriteContext): void {
  const { draft } = context;
  const inside = { start: block.body.span.start + 1, end: block.body.span.end - 1 };
  const text = draft.slice(inside);
  const start = inside.start + text.length - text.trimStart().length;
  draft.unwrap(block.span, { start, end: Math.max(start, inside.start + text.trimEnd().length) });
  for (const item of block.body.items) {
    if (item.kind !== "Attribute") continue;
    const gap = draft.slice(item.value.span).includes("\n") ? "\n" : " ";
    draft.replace(
      { start: item.span.start, end: item.value.span.start },
      `local ${quote(item.name.name)} {${gap}value = `,
    );
    draft.wrap(item.span, "", `${gap}}`);
    rewriteExpression(item.value, context);
  }
}

export function rewriteOutput({ body }: NestedBlock, context: RewriteContext): void {
  for (const item of body.items) {
    const { name } = item.name;
    if (item.kind === "NestedBlock")
      context.draft.setAside(
        item.span,
        "an output has no preconditions in ubx: write this one in the lifecycle block of a unit",
      );
    else if (name === "depends_on") rewriteDependsOn(item, context);
    else if (name === "ephemeral") context.draft.replace(item.name.span, "sensitive");
    else if (name === "deprecated") context.draft.setAside(item.span, "ubx does not warn of a deprecated output");
    else rewriteExpression(item.value, context);
  }
}
