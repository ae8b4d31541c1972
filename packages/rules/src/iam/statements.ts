// A policy is JSON, or an `aws_iam_policy_document`. This gives their statements one shape.
import type { Attribute } from "../frame/attribute.ts";
import type { Unit } from "../frame/unit.ts";
import { isBlank, pick } from "../values/presence.ts";

export interface Principal {
  readonly type: string | undefined;
  readonly at: Attribute;
  readonly ids: readonly Attribute[];
}

export interface Condition {
  readonly operator: string | undefined;
  readonly at: Attribute;
}

/** An element and its opposite, such as `Action` and `NotAction`. */
export type Pair = readonly [plain: Attribute, negated: Attribute];

export interface Statement {
  readonly at: Attribute;
  readonly sid: Attribute;
  readonly action: Pair;
  readonly resource: Pair;
  readonly principal: Pair;
  readonly principals: readonly Principal[];
  readonly conditions: readonly Condition[];
}

/** JSON lets one value stand for a list of one. */
export const oneOrMany = (attribute: Attribute): readonly Attribute[] =>
  attribute.isUnset ? [] : Array.isArray(attribute.value) || attribute.place.declared ? attribute.items : [attribute];

export function statementsOfJson(policy: Attribute): Statement[] {
  return oneOrMany(policy.at("Statement"))
    .filter(({ count }) => count !== undefined)
    .map((at) => {
      const pair = (name: string): Pair => [at.at(name), at.at(`Not${name}`)];
      return {
        at,
        sid: at.at("Sid"),
        action: pair("Action"),
        resource: pair("Resource"),
        principal: pair("Principal"),
        principals: pair("Principal")
          .flatMap(({ entries }) => entries)
          .map(([type, ids]) => ({ type, at: ids, ids: oneOrMany(ids) })),
        conditions: at.at("Condition").entries.map(([operator, tests]) => ({ operator, at: tests })),
      };
    });
}

export function statementsOfLookup(lookup: Unit): Statement[] {
  // A statement with a Sid may be replaced by one of another document.
  const mayBeReplaced = (at: Attribute): boolean =>
    !isBlank(at.get("sid")) && !pick(lookup, "override_policy_documents", "override_json").every(isBlank);
  return lookup
    .all("statement")
    .filter((at) => at.count !== undefined && !mayBeReplaced(at))
    .map((at) => {
      const pair = (name: string): Pair => [at.get(name), at.get(`not_${name}`)];
      return {
        at,
        sid: at.get("sid"),
        action: pair("actions"),
        resource: pair("resources"),
        principal: pair("principals"),
        principals: pair("principals")
          .flatMap(({ items }) => items)
          .map((one) => ({ type: one.get("type").text, at: one.get("type"), ids: one.all("identifiers") })),
        conditions: at.all("condition.test").map((test) => ({ operator: test.text, at: test })),
      };
    });
}
