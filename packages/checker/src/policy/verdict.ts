import {
  containsUnknown,
  findPending,
  findSecret,
  isList,
  isMap,
  mayBeNull,
  Unknown,
  type Attributes,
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

/** Evaluates the parts of a rule on one set of attributes. */
export function evaluatorOf(
  rule: LoweredRule,
  props: Attributes,
  evaluation: Evaluation,
): (expr: Expr) => PartialValue | EvaluationError {
  const attributes = Object.fromEntries(
    [...rule.names.keys()].map((name) => [
      name,
      markedAsSet(Object.hasOwn(props, name) ? (props[name] ?? null) : null),
    ]),
  );
  return (expr) => {
    try {
      return evaluation.valueOf(expr, { variables: { [ATTRIBUTES]: attributes }, nullSafe: true });
    } catch (error) {
      if (error instanceof EvaluationError) return error;
      throw error;
    }
  };
}

/** A rule's own types do not say that an attribute is secret, so what it prints must be held back here. */
const readsSecret = (rule: LoweredRule, { resource }: Instance): boolean =>
  resource.props.some(({ key, value }) => rule.names.has(key) && findSecret(value.type));

/** The rule's message for an instance, or for a unit whose block is gone. */
export function messageOf(
  rule: LoweredRule,
  instance: Instance | undefined,
  evaluation: Evaluation,
): string | undefined {
  if (!rule.message) return undefined;
  const mayRead = instance ? !readsSecret(rule, instance) : rule.names.size === 0;
  if (!mayRead && rule.message.kind !== "literal") return undefined;
  const message = evaluatorOf(rule, instance?.props ?? {}, evaluation)(rule.message);
  return typeof message === "string" ? message : undefined;
}

/** `holds` says whether the instance meets what the rule asks. By default that is the rule's condition. */
export function judge(
  rule: LoweredRule,
  instance: Instance,
  evaluation: Evaluation,
  holds?: (instance: Instance) => boolean | Unknown,
): Verdict {
  const valueOf = evaluatorOf(rule, instance.props, evaluation);
  const applies = rule.when ? valueOf(rule.when) : true;
  if (applies === false || applies === null) return { kind: "passes" };
  const result = holds ? holds(instance) : !rule.condition || valueOf(rule.condition);
  if (result === true) return { kind: "passes" };
  if (result instanceof Unknown || applies instanceof Unknown) return { kind: "undecided" };

  const error = [applies, result].find((value) => value instanceof EvaluationError);
  const reason = result === null ? "it comes out null" : readsSecret(rule, instance) ? undefined : error?.message;
  return { kind: "fails", reason, message: messageOf(rule, instance, evaluation) };
}
