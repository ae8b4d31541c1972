import { findSecret, type Output, type Type } from "@ubx/ir";
import type { OutputBlock } from "@ubx/parser";
import { ownBlocks } from "./block-table.ts";
import { fail, INVALID, locate, type CheckContext } from "../context.ts";
import { checkValue } from "../expressions/expression.ts";
import { checkDependsOn, checkWhen } from "../resources/meta-arguments.ts";
import { titleOf } from "../scope/declarations.ts";
import { arrived, findEphemeral, nullable } from "../types/basic.ts";
import { readFields, writtenFlag, writtenText } from "./fields.ts";

export function checkOutput(block: OutputBlock, context: CheckContext): Output {
  const { session, caller } = context.scope;
  const { values } = readFields(
    block.body,
    { owner: titleOf(block), at: block.header, spec: ownBlocks.output },
    context,
  );
  const value = values.value ? checkValue(values.value, context) : INVALID;

  // A component's output is not stored, so an ephemeral value may pass through it.
  const ephemeral = caller ? undefined : findEphemeral(value.type)?.ephemeral;
  if (ephemeral !== undefined) {
    fail(
      context,
      "ephemeral-output",
      values.value?.span,
      `${titleOf(block)} is computed from ${ephemeral}, which is ephemeral`,
      { help: "outputs are kept in state: leave the value out, or make the input sensitive instead" },
    );
  }
  return {
    name: block.name.value,
    value,
    description: writtenText(values.description, "description", context),
    sensitive: writtenFlag(values.sensitive, "sensitive", context) || findSecret(value.type) !== undefined,
    when: checkWhen(values.when, context),
    depends_on: checkDependsOn(values.depends_on, context),
    location: locate(session, block.header),
  };
}

/** The type of the value that a reader of the output gets in the end. */
export function outputType({ value, when }: Output): Type {
  return nullable(arrived(value.type), when !== null);
}
