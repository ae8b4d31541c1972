import type { Rule } from "../../../frame/rule.ts";
import { repeats } from "../../../values/groups.ts";
import { excludes, isBlank, isGiven, pick } from "../../../values/presence.ts";

const ACTIONS = [
  "expiration",
  "transition",
  "noncurrent_version_expiration",
  "noncurrent_version_transition",
  "abort_incomplete_multipart_upload",
];

/** A lifecycle rule has its own id and at least one action, and some actions cannot be filtered by tags. */
export const lifecycleActions: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonS3/latest/userguide/intro-lifecycle-rules.html",
  types: ["aws_s3_bucket_lifecycle_configuration"],
  check(configuration, report) {
    for (const [later, first] of repeats(configuration.all("rule.id"), ({ text }) => text))
      report(later, `two lifecycle rules have the id ${later.shown}`, { with: [[first, "the other is here"]] });
    for (const rule of configuration.all("rule")) {
      if (pick(rule, ...ACTIONS).every(isBlank))
        report(rule, "a lifecycle rule needs an action, such as expiration or transition");
      const [days, marker] = [rule.get("expiration.days"), rule.get("expiration.expired_object_delete_marker")];
      if (isGiven(days)) excludes(report, [days, "an expiration in days"], [rule.get("expiration.date")]);
      if (isGiven(days)) excludes(report, [days, "an expiration in days"], [marker], { likely: true });
      const tags = pick(rule, "filter.tag", "filter.and.tags").find(({ count }) => count);
      if (tags)
        excludes(
          report,
          [tags, "a rule that filters by tags"],
          [rule.get("abort_incomplete_multipart_upload"), marker],
        );
    }
  },
};
