import type { Rule } from "../../../frame/rule.ts";
import { isGiven, needs } from "../../../values/presence.ts";

/** A trail names the streams of a log group, and the role that writes to them. */
export const trailLogGroup: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/awscloudtrail/latest/APIReference/API_CreateTrail.html",
  types: ["aws_cloudtrail"],
  check(trail, report) {
    const [group, multiRegion] = [trail.get("cloud_watch_logs_group_arn"), trail.get("is_multi_region_trail")];
    if (isGiven(group)) needs(report, [group, "a trail with a log group"], [trail.get("cloud_watch_logs_role_arn")]);
    if (group.target("aws_cloudwatch_log_group") || (group.text && !group.text.endsWith(":*")))
      report(group, 'the ARN of a trail\'s log group must end in ":*"', {
        help: 'write "${...arn}:*"',
        code: "invalid-value",
      });
    const global = trail.get("include_global_service_events");
    if (multiRegion.bool && global.bool === false) needs(report, [multiRegion, "a trail for all regions"], [global]);
  },
};
