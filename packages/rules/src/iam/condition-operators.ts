import { nearest } from "@ubx/diagnostics";
import type { Rule } from "../frame/rule.ts";
import { POLICY_TYPES, forEachPolicy } from "./policies.ts";

const ORDERED = ["Equals", "NotEquals", "LessThan", "LessThanEquals", "GreaterThan", "GreaterThanEquals"];
const OPERATORS = [
  ...["Equals", "NotEquals", "EqualsIgnoreCase", "NotEqualsIgnoreCase", "Like", "NotLike"].map(
    (test) => `String${test}`,
  ),
  ...["Equals", "NotEquals", "Like", "NotLike"].map((test) => `Arn${test}`),
  ...ORDERED.flatMap((test) => [`Numeric${test}`, `Date${test}`]),
  ...["Bool", "BinaryEquals", "BinaryNotEquals", "IpAddress", "NotIpAddress", "Null"],
];

/** A condition has one of the operators, and under it the keys that it tests. */
export const conditionOperators: Rule = {
  code: "invalid-iam-policy",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_policies_elements_condition_operators.html",
  types: POLICY_TYPES,
  check(unit, reportTo) {
    forEachPolicy(unit, reportTo, ({ json, statements }, report) => {
      for (const { operator, at } of statements.flatMap(({ conditions }) => conditions)) {
        const bare = operator?.replace(/^For(AllValues|AnyValue):|IfExists$/g, "");
        if (bare === undefined) continue;
        const meant = nearest(bare, OPERATORS);
        if (!OPERATORS.includes(bare))
          report(at, `${JSON.stringify(operator?.slice(0, 60))} is not a condition operator`, {
            help: meant && `did you mean "${meant}"?`,
            likely: meant?.toLowerCase() === bare.toLowerCase(),
          });
        else if (json && at.text !== undefined)
          report(at, `${operator} takes keys and their values, such as { "aws:SourceAccount" = "..." }`);
      }
    });
  },
};
