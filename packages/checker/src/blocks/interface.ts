import type { Output } from "@ubx/ir";
import type { InterfaceBlock, NestedBlock } from "@ubx/parser";
import { ownBlocks } from "./block-table.ts";
import { didYouMean, fail, INVALID, type CheckContext } from "../context.ts";
import { titleOf } from "../scope/declarations.ts";
import { ANY, isRecordType } from "../types/basic.ts";
import { aType } from "../types/describe.ts";
import { fit } from "../types/fit.ts";
import { mayBeEqual } from "../types/unify.ts";
import { readType } from "./declared-type.ts";
import { readFields, writtenText } from "./fields.ts";
import { outputType } from "./output.ts";

function checkPromise(promise: NestedBlock, owner: string, outputs: readonly Output[], context: CheckContext): void {
  const [label, extra] = promise.labels;
  if (!label || extra) {
    fail(context, "invalid-block", promise.name.span, "an output of an interface takes one label", {
      help: 'write output "NAME" { type = string }',
    });
    return;
  }
  const name = label.value;
  const { values } = readFields(
    promise.body,
    { owner: `output "${name}"`, at: label.span, spec: ownBlocks.interface.blocks.output },
    context,
  );
  writtenText(values.description, "description", context);
  const promised = values.type ? readType(values.type, context) : ANY;

  const { declarations, session } = context.scope;
  const output = outputs.find((candidate) => candidate.name === name);
  if (!output) {
    if (declarations.incomplete || declarations.brokenNames.has(name)) return;
    fail(
      context,
      "interface-unmet",
      label.span,
      `${owner} promises the output "${name}", which the stack does not have`,
      didYouMean(
        name,
        outputs.map((other) => other.name),
      ),
    );
    return;
  }
  const type = outputType(output);
  // Nothing converts an output, so numbers do not pass for a map of text as they would for an attribute.
  const fits = !fit(type, promised, session.objects).misfit && (!isRecordType(type) || mayBeEqual(type, promised));
  if (fits || output.value === INVALID) return;
  const related = [{ span: session.spans.get(output.value) ?? label.span, message: "this is its value" }];
  fail(
    context,
    "interface-unmet",
    label.span,
    `${owner} promises that "${name}" is ${aType(promised)}, but it is ${aType(type)}`,
    { related },
  );
}

export function checkInterface(block: InterfaceBlock, outputs: readonly Output[], context: CheckContext): void {
  const { blocks } = readFields(
    block.body,
    { owner: titleOf(block), at: block.header, spec: ownBlocks.interface },
    context,
  );
  for (const promise of blocks) checkPromise(promise, titleOf(block), outputs, context);
}
