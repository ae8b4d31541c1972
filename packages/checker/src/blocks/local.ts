import type { Local } from "@ubx/ir";
import type { LocalBlock } from "@ubx/parser";
import { ownBlocks } from "./block-table.ts";
import { INVALID, locate, type CheckContext } from "../context.ts";
import { checkExpression } from "../expressions/expression.ts";
import { titleOf } from "../scope/declarations.ts";
import { readFields } from "./fields.ts";

export function checkLocal(block: LocalBlock, context: CheckContext): Local {
  const { values } = readFields(
    block.body,
    { owner: titleOf(block), at: block.header, spec: ownBlocks.local },
    context,
  );
  const value = values.value ? checkExpression(values.value, context) : INVALID;
  context.scope.locals.set(block.name.value, value);
  return { name: block.name.value, value, location: locate(context.scope.session, block.header) };
}
