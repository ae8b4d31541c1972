import { findSecret, type Input, type Type } from "@ubx/ir";
import type { InputBlock, NestedBlock } from "@ubx/parser";
import { ownBlocks } from "./block-table.ts";
import { fail, INVALID, locate, type CheckContext } from "../context.ts";
import { literal } from "../expressions/build.ts";
import { checkOperand } from "../expressions/expect.ts";
import { written } from "../expressions/expression.ts";
import { checkCondition } from "../expressions/operators.ts";
import { titleOf } from "../scope/declarations.ts";
import { edgesIn, reaches, type Graph } from "../scope/dependencies.ts";
import { ANY, computedFrom, nullable, STRING } from "../types/basic.ts";
import { checkConstant } from "./constant.ts";
import { readType, typeOfDefault } from "./declared-type.ts";
import { readFields, refuseLabels, writtenFlag, writtenText } from "./fields.ts";

export interface DeclaredInput {
  readonly block: InputBlock;
  /** With its declared type, no value and no validations. */
  readonly input: Input;
  /** Its type or default has a reported mistake, so its value is unknown and it is never missing. */
  readonly broken: boolean;
  /** What it was in a Terraform module. */
  readonly variable?: { readonly name: string; readonly keepsNull: boolean };
}

export function declareInput(block: InputBlock, outer: CheckContext): DeclaredInput {
  let broken = block.body.incomplete;
  const context: CheckContext = {
    ...outer,
    report: (found) => ((broken ||= found.severity === "error"), outer.report(found)),
  };
  const name = block.name.value;
  const { values } = readFields(
    block.body,
    { owner: titleOf(block), at: block.header, spec: ownBlocks.input },
    context,
  );

  const declared = values.type && readType(values.type, context);
  const fallback =
    values.default &&
    checkConstant(values.default, (own) => declared ?? typeOfDefault(own), `the default of input "${name}"`, context);
  broken ||= values.type?.kind === "InvalidExpr" || (values.default !== undefined && !fallback);
  const type = declared ?? fallback?.type ?? (broken ? ANY : STRING);
  const ephemeral = writtenFlag(values.ephemeral, "ephemeral", context);
  const input: Input = {
    name,
    type: nullable(type, fallback?.value === null),
    description: writtenText(values.description, "description", context),
    default: fallback?.value,
    sensitive: writtenFlag(values.sensitive, "sensitive", context) || ephemeral,
    ephemeral,
    validations: [],
    location: locate(outer.scope.session, block.header),
  };
  return { block, input, broken };
}

/** The type of `input.NAME`, given that of its value. */
export function referenceType({ name, sensitive, ephemeral }: Input, type: Type): Type {
  const origin = `input.${name}`;
  return sensitive
    ? computedFrom(type, [{ kind: "pending", of: ANY, secret: true, origin, ...(ephemeral && { ephemeral: origin }) }])
    : type;
}

export function checkValidations(block: InputBlock, graph: Graph, outer: CheckContext): Input["validations"] {
  const context = {
    ...outer,
    only: {
      roots: ["input", "local"],
      reason: "a validation runs before anything else, so it can read only inputs and locals",
    },
  };
  const blocks = block.body.items.filter(
    (item): item is NestedBlock => item.kind === "NestedBlock" && item.name.name === "validation",
  );
  return blocks.flatMap((validation) => {
    refuseLabels(validation, context);
    const rules = { owner: "validation", at: validation.name.span, spec: ownBlocks.input.blocks.validation };
    const { values } = readFields(validation.body, rules, context);
    const late = edgesIn(validation.body, context.scope).find(
      ({ to }) => to.startsWith("local.") && reaches(graph, to, (address) => !address.startsWith("local.")),
    );
    if (late)
      fail(
        context,
        "pending-not-allowed",
        late.span,
        `${late.to} is computed from a resource, so a validation cannot read it`,
        { help: context.only.reason },
      );
    if (late || !values.condition || !values.error_message) return [];

    const condition = checkCondition(values.condition, context);
    const message = checkOperand(values.error_message, STRING, "error_message", context);
    const hidden = written(
      literal("it fails its validation, whose message is not shown because it holds a secret"),
      values.error_message,
      context,
    );
    return condition === INVALID ? [] : [{ condition, message: findSecret(message.type) ? hidden : message }];
  });
}
