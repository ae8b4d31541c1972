import type { Rule } from "../frame/rule.ts";
import { forType } from "../values/by-type.ts";

const MOST: Readonly<Record<string, number>> = {
  aws_iam_policy: 6144,
  aws_iam_role_policy: 10240,
  aws_iam_user_policy: 2048,
  aws_iam_group_policy: 5120,
};

/** A policy has a limited number of characters, not counting white space. */
export const policySize: Rule = {
  code: "invalid-iam-policy",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_iam-quotas.html#reference_iam-quotas-entity-length",
  types: Object.keys(MOST),
  check(unit, report) {
    const [policy, most = Infinity] = [unit.get("policy"), forType(MOST, unit)];
    const size = policy.text?.replace(/\s/g, "").length ?? 0;
    if (size > most) report(policy, `this policy may have ${most} characters without white space, and it has ${size}`);
  },
};
