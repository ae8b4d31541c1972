import type { Attribute, NestedBlock } from "@ubx/parser";
import { readPath } from "../terraform/addresses.ts";
import { attributeOf, blocksOf, flagOf } from "../terraform/syntax.ts";
import type { RewriteContext } from "./context.ts";
import { ubxAddress } from "./expressions.ts";

function rewriteAddress({ value }: Attribute, context: RewriteContext): void {
  const parts = readPath(value)?.map(
    ({ block, key }) => ubxAddress(block, context) + (key ? `[${context.draft.slice(key.span)}]` : ""),
  );
  if (parts) context.draft.replace(value.span, parts.join("."));
}

export function rewriteMoved({ body, span }: NestedBlock, context: RewriteContext): void {
  const ends = ["from", "to"].flatMap((name) => attributeOf(body, name) ?? []);
  const [was, is] = ends.map(({ value }) => readPath(value)?.at(-1)?.block.split(".")[0]);
  if (was === undefined || was !== is)
    return context.draft.setAside(
      span,
      "ubx moves only resources and modules, and never to another type; a new stack's state holds nothing under the old address",
    );
  for (const end of ends) rewriteAddress(end, context);
}

/** ubx's `removed` always leaves the object alone. Terraform's destroys it unless it is told not to. */
export function rewriteRemoved({ body, span }: NestedBlock, context: RewriteContext): void {
  const { draft } = context;
  const [lifecycle] = blocksOf(body, "lifecycle");
  const from = attributeOf(body, "from");
  if (!from || !lifecycle || flagOf(lifecycle.body, "destroy") !== false)
    return draft.setAside(span, "this destroys the object, which ubx has never managed: apply it with Terraform first");
  rewriteAddress(from, context);
  for (const block of blocksOf(body)) {
    if (block === lifecycle) draft.removeStatement(block.span);
    else draft.setAside(block.span, "ubx runs nothing for an object that it only forgets");
  }
}
