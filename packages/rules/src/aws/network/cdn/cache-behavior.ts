import type { Rule } from "../../../frame/rule.ts";
import { inOrder } from "../../../values/order.ts";
import { excludes, isBlank, isGiven, needs, pick } from "../../../values/presence.ts";
import { listed } from "../../../limits/prose.ts";
import { behaviorsOf } from "./behaviors.ts";

const CACHED = ["GET HEAD", "GET HEAD OPTIONS"];
const METHODS = { cached_methods: CACHED, allowed_methods: [...CACHED, "DELETE GET HEAD OPTIONS PATCH POST PUT"] };

/** A behavior has a cache policy or forwarded values, and one of a few sets of methods. */
export const cacheBehavior: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/cloudfront/latest/APIReference/API_CacheBehavior.html",
  types: ["aws_cloudfront_distribution"],
  check(distribution, report) {
    for (const behavior of behaviorsOf(distribution)) {
      const [policy, forwarded] = [behavior.get("cache_policy_id"), behavior.get("forwarded_values")];
      if (isGiven(policy)) excludes(report, [policy, "a behavior with a cache policy"], [forwarded]);
      else if (isBlank(policy)) {
        needs(report, [policy, "a behavior without cache_policy_id"], [forwarded]);
        inOrder(report, ...pick(behavior, "min_ttl", "default_ttl", "max_ttl").filter(({ number }) => number !== 0));
      }
      for (const [name, sets] of Object.entries(METHODS)) {
        const methods = behavior.get(name);
        if (methods.texts && !sets.includes([...new Set(methods.texts)].sort().join(" ")))
          report(
            methods,
            `${methods.label} must be ${listed(
              sets.map((set) => `[${set.replaceAll(" ", ", ")}]`),
              "or",
            )}`,
            { code: "invalid-value" },
          );
      }
      for (const arn of behavior.all("lambda_function_association.lambda_arn"))
        if (arn.target("aws_lambda_function") && arn.reference?.attribute === "arn")
          report(arn, "a function at the edge must be named with its version", {
            code: "wrong-reference",
            readInstead: "qualified_arn",
          });
    }
  },
};
