import type { Rule } from "../../../frame/rule.ts";
import { repeats } from "../../../values/groups.ts";
import { excludes, isBlank, needs, pick } from "../../../values/presence.ts";

/** Each rule of a repository's lifecycle has its own priority, and the fields that its selection needs. */
export const imageLifecycle: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonECR/latest/userguide/lifecycle_policy_parameters.html",
  types: ["aws_ecr_lifecycle_policy"],
  check(policy, report) {
    const rules = policy.get("policy").json?.all("rules") ?? [];
    const priorities = rules.map((rule) => rule.at("rulePriority"));
    for (const [later, first] of repeats(priorities, ({ number }) => number))
      report(later, `two rules have the priority ${later.shown}`, { with: [[first, "the other is here"]] });
    for (const rule of rules.filter(({ count }) => count)) {
      needs(report, [policy, "a lifecycle rule"], pick(rule, "rulePriority", "action", "selection"));
      const [status, type, unit] = [
        rule.get("selection.tagStatus"),
        rule.get("selection.countType"),
        rule.get("selection.countUnit"),
      ];
      if (status.text === "tagged" && isBlank(rule.get("selection.tagPatternList")))
        needs(report, [status, "a rule for tagged images"], [rule.get("selection.tagPrefixList")]);
      if (type.text === "sinceImagePushed") needs(report, [type, "a rule by age"], [unit]);
      if (type.text === "imageCountMoreThan") excludes(report, [type, "a rule by count"], [unit]);
    }
  },
};
