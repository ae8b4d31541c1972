import type { Rule } from "../../../frame/rule.ts";
import { excludes, needs, type Cause } from "../../../values/presence.ts";

/** The operators for a band need the id of its query, and the others have a plain threshold. */
export const alarmThreshold: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonCloudWatch/latest/APIReference/API_PutMetricAlarm.html",
  types: ["aws_cloudwatch_metric_alarm"],
  check(alarm, report) {
    const [operator, band] = [alarm.get("comparison_operator"), alarm.get("threshold_metric_id")];
    if (operator.text === undefined) return;
    const cause: Cause = [operator, `the operator ${operator.text}`];
    if (/Lower|Upper/.test(operator.text)) needs(report, cause, [band]);
    else excludes(report, cause, [band]);
  },
};
