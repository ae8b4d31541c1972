// A component's arguments, as its module's inputs.
import { findPending, mayBeNull, type Expr, type Prop, type Type } from "@ubx/ir";
import type { Attribute } from "@ubx/parser";
import { referenceType, type DeclaredInput } from "../blocks/input.ts";
import { INVALID, type CheckContext, type InputBinding } from "../context.ts";
import { constant, orElse } from "../expressions/build.ts";
import { convertTo } from "../expressions/expect.ts";
import { checkValue, written } from "../expressions/expression.ts";
import { sensitive } from "../functions/secrecy.ts";
import { mapInner, nonNull, nullable, STRING } from "../types/basic.ts";
import { convertedType } from "../types/fit.ts";
import { asInTerraform, checkOpenArgument } from "./module-arguments.ts";

/** An argument's type as the module sees it. It keeps nothing of the caller, so that callers can share a module. */
export function fromInside(type: Type, origin: string): Type {
  if (type.kind === "pending") return { ...type, of: nullable(type.of), origin };
  return findPending(type) ? mapInner(type, (inner) => fromInside(inner, origin)) : type;
}

interface Bound {
  readonly binding: InputBinding;
  readonly prop: Prop | undefined;
}

export function bindArgument(
  { input: own, block, variable }: DeclaredInput,
  attribute: Attribute | undefined,
  context: CheckContext,
): Bound {
  const given = attribute && checkValue(attribute.value, context);
  const input = variable && given ? asInTerraform(own, variable, given) : own;
  const { name } = input;
  const declared = convertedType(input.type);
  const fallback = input.default == null ? undefined : constant(input.default, declared);
  let value: Expr | undefined = name === "env" ? { kind: "environment", type: STRING } : undefined;
  let type = declared;
  if (attribute && given) {
    if (variable) checkOpenArgument(own, given, attribute.value.span, context);
    const converted = convertTo(given, input.type, `input "${variable?.name ?? name}"`, attribute.value.span, context);
    value = converted.expr;
    if (findPending(converted.type))
      type = nullable(nonNull(fromInside(converted.type, `input.${name}`)), mayBeNull(declared));
    // The module fills in a default for null, but it cannot see whether a Pending value will be one.
    if (fallback && value.type.kind === "pending" && mayBeNull(value.type))
      value = orElse(value, fallback, nonNull(value.type));
  }
  if (input.sensitive) {
    const plain =
      value && fallback && mayBeNull(value.type) ? orElse(value, fallback, nonNull(value.type)) : (value ?? fallback);
    value =
      plain && plain !== INVALID && !(plain.type.kind === "pending" && plain.type.secret) ? sensitive(plain) : plain;
    type = referenceType(input, type);
  }
  if (value && attribute) written(value, attribute.value, context);
  return {
    binding: { input: { ...input, type }, type, span: block.header, argument: value },
    prop: value && { key: name, value },
  };
}
