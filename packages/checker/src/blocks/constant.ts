import type { Span } from "@ubx/diagnostics";
import { containsUnknown, evaluateConstant, type PartialValue, type Type, type Value } from "@ubx/ir";
import type { Expression } from "@ubx/parser";
import { EvaluationError } from "@ubx/stdlib";
import { fail, INVALID, type CheckContext } from "../context.ts";
import { convertTo } from "../expressions/expect.ts";
import { checkValue } from "../expressions/expression.ts";
import { requireResolved } from "../expressions/resolved.ts";
import { compileTimeWorld } from "../evaluation/world.ts";

export interface Constant {
  readonly value: Value;
  readonly type: Type;
}

const isKnown = (value: PartialValue): value is Value => !containsUnknown(value);

/** A default: an expression that refers to nothing. `typeOf` gives the type that it must fit from the one that it has. */
export function checkConstant(
  node: Expression,
  typeOf: (own: Type) => Type,
  subject: string,
  outer: CheckContext,
): Constant | undefined {
  const { session } = outer.scope;
  const context = {
    ...outer,
    only: { roots: [], reason: "a default cannot refer to anything: make it null, and fall back in a local with ??" },
  };
  const given = requireResolved(checkValue(node, context), { subject, span: node.span }, context);
  if (given === INVALID) return undefined;
  const type = typeOf(given.type);
  const span: Span = node.span;
  try {
    const value = evaluateConstant(
      convertTo(given, type, subject, span, context).expr,
      session.environment,
      compileTimeWorld(session),
    );
    return isKnown(value) ? { value, type } : undefined;
  } catch (error) {
    if (!(error instanceof EvaluationError)) throw error;
    fail(context, "evaluation-failed", span, error.message);
    return undefined;
  }
}
