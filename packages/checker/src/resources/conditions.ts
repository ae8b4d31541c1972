import { findSecret, type Lifecycle } from "@ubx/ir";
import type { NestedBlock } from "@ubx/parser";
import { ownBlocks } from "../blocks/block-table.ts";
import { readFields, refuseLabels } from "../blocks/fields.ts";
import { fail, INVALID, type CheckContext, type Names } from "../context.ts";
import { literal } from "../expressions/build.ts";
import { checkOperand } from "../expressions/expect.ts";
import { checkCondition } from "../expressions/operators.ts";
import { STRING } from "../types/basic.ts";

type Conditions = NonNullable<Lifecycle["preconditions"]>;

function checkOne(block: NestedBlock, context: CheckContext): Conditions {
  refuseLabels(block, context);
  const rules = {
    owner: block.name.name,
    at: block.name.span,
    spec: ownBlocks.meta.blocks.lifecycle.blocks.precondition,
  };
  const { values } = readFields(block.body, rules, context);
  if (!values.condition || !values.error_message) return [];
  const condition = checkCondition(values.condition, context);
  const message = checkOperand(values.error_message, STRING, "error_message", context);
  const hidden = literal("its message is not shown, because it holds a secret");
  return condition === INVALID ? [] : [{ condition, message: findSecret(message.type) ? hidden : message }];
}

/** `address` is that of the unit or the lookup. A component has none. */
export function checkConditions(
  blocks: readonly NestedBlock[],
  address: string | undefined,
  context: CheckContext,
): Pick<Lifecycle, "preconditions" | "postconditions"> {
  const [first] = blocks;
  if (first && address === undefined)
    fail(context, "invalid-block", first.name.span, `a ${first.name.name} belongs on a unit or a lookup`, {
      help: "move it into the component, or check the argument there with a validation",
    });
  if (!first || address === undefined) return {};
  const names: Names = (name, span, field) =>
    name === "self"
      ? { expr: { kind: "self", type: { kind: "instance", block: address } }, consumed: 0 }
      : context.names?.(name, span, field);
  const all = (kind: string, within: CheckContext): Conditions =>
    blocks.filter(({ name }) => name.name === kind).flatMap((block) => checkOne(block, within));
  const [preconditions, postconditions] = [all("precondition", context), all("postcondition", { ...context, names })];
  return { ...(preconditions.length > 0 && { preconditions }), ...(postconditions.length > 0 && { postconditions }) };
}
