import {
  containsUnknown,
  findPending,
  findSecret,
  isList,
  isMap,
  mayBeNull,
  Unknown,
  type Evaluation,
  type Expr,
  type Instance,
  type PartialValue,
} from "@ubx/ir";
import { EvaluationError } from "@ubx/stdlib";
import { ATTRIBUTES, type LoweredRule } from "./lower-rule.ts";

export type Verdict =
  | { readonly kind: "passes" | "undecided" }
  | { readonly kind: "fails"; readonly reason?: string; readonly message?: string };

/** To a policy a Pending attribute counts as set, and so does one that depends on a required input. */
function markedAsSet(value: PartialValue): PartialValue {
  if (!containsUnknown(value)) return value;
  if (value instanceof Unknown)
    return new Unknown(
      value.type,
      findPending(value.type) !== undefined || !mayBeNull(value.type),
      value.origin,
      value.facts,
    );
  if (isList(value)) return value.map(markedAsSet);
  return isMap(value)
    ? Object.fromEntries(Object.entries(value).map(([key, part]) => [key, markedAsSet(part)]))
    : value;
}

export function judge(rule: LoweredRule, { props, resource }: Instance, evaluation: Evaluation): Verdict {
  // A rule's own types do not say that an attribute is secret, so what it prints must be held back here.
  const readsSecret = resource.props.some(({ key, value }) => rule.names.has(key) && findSecret(value.type));
  const attributes = Object.fromEntries(
    [...rule.names.keys()].map((name) => [
      name,
      markedAsSet(Object.hasOwn(props, name) ? (props[name] ?? null) : null),
    ]),
  );
  const valueOf = (expr: Expr): PartialValue | EvaluationError => {
    try {
      return evaluation.valueOf(expr, { variables: { [ATTRIBUTES]: attributes }, nullSafe: true });
    } catch (error) {
      if (error instanceof EvaluationError) return error;
      throw error;
    }
  };

  const applies = rule.when ? valueOf(rule.when) : true;
  if (applies === false || applies === null) return { kind: "passes" };
  const result = valueOf(rule.condition);
  if (result === true) return { kind: "passes" };
  if (result instanceof Unknown || applies instanceof Unknown) return { kind: "undecided" };

  const error = [applies, result].find((value) => value instanceof EvaluationError);
  const message = rule.message && (!readsSecret || rule.message.kind === "literal") ? valueOf(rule.message) : undefined;
  const reason = result === null ? "it comes out null" : readsSecret ? undefined : error?.message;
  return { kind: "fails", reason, message: typeof message === "string" ? message : undefined };
}
