import type { Expr } from "@ubx/ir";
import { ownBlocks } from "../blocks/block-table.ts";
import { readFields } from "../blocks/fields.ts";
import { fail, type CheckContext } from "../context.ts";
import { checkDecision } from "../early/decisions.ts";
import { expectType } from "../expressions/expect.ts";
import { checkExpression } from "../expressions/expression.ts";
import { titleOf } from "../scope/declarations.ts";
import { STRING } from "../types/basic.ts";

/** The id from the unit's `import` block, if it has one. `context` is inside the unit's loop. */
export function checkImport(unitAddress: string, context: CheckContext): Expr | undefined {
  const block = context.scope.declarations.byAddress.get(`import${unitAddress.slice("unit".length)}`);
  if (block?.kind !== "ImportBlock") return undefined;
  const { id } = readFields(
    block.body,
    { owner: titleOf(block), at: block.header, spec: ownBlocks.import },
    context,
  ).values;
  if (!id) return undefined;
  const check = (inner: CheckContext): Expr => expectType(checkExpression(id, inner), STRING, '"id"', id.span, inner);
  return checkDecision(check, { subject: "the id of an import", span: id.span }, context);
}

export function checkImportTargets(context: CheckContext): void {
  const { byAddress, brokenNames, incomplete } = context.scope.declarations;
  for (const [address, block] of incomplete ? [] : byAddress) {
    if (
      block.kind !== "ImportBlock" ||
      byAddress.has(address.replace(/^import/, "unit")) ||
      brokenNames.has(block.name.value)
    )
      continue;
    const unit = `unit "${block.type.value}" "${block.name.value}"`;
    fail(context, "unknown-reference", block.header, `there is no ${unit} to import into`, {
      help: `declare ${unit} { ... } with the object's present settings`,
    });
  }
}
