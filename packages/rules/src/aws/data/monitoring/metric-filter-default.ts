import type { Rule } from "../../../frame/rule.ts";
import { excludes } from "../../../values/presence.ts";

/** A metric with dimensions has no default value. */
export const metricFilterDefault: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonCloudWatchLogs/latest/APIReference/API_MetricTransformation.html",
  types: ["aws_cloudwatch_log_metric_filter"],
  check(filter, report) {
    const dimensions = filter.get("metric_transformation.dimensions");
    if (dimensions.count)
      excludes(report, [dimensions, "a metric with dimensions"], [filter.get("metric_transformation.default_value")]);
  },
};
