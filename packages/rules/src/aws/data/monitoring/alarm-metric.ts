import type { Rule } from "../../../frame/rule.ts";
import { excludes, isBlank, isGiven, needs, pick } from "../../../values/presence.ts";

/** An alarm watches one metric with a period and a statistic, or queries of which one gives the result. */
export const alarmMetric: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonCloudWatch/latest/APIReference/API_PutMetricAlarm.html",
  types: ["aws_cloudwatch_metric_alarm"],
  check(alarm, report) {
    const [metric, queries] = [alarm.get("metric_name"), alarm.all("metric_query")];
    if (isGiven(metric)) {
      const statistic = isBlank(alarm.get("extended_statistic")) ? ["statistic"] : [];
      needs(report, [metric, "an alarm on a metric"], pick(alarm, "namespace", "period", ...statistic));
    }
    for (const query of queries) {
      const expression = query.get("expression");
      if (isGiven(expression)) excludes(report, [expression, "a query with an expression"], [query.get("metric")]);
      if (isBlank(expression)) needs(report, [query, "a query without an expression"], [query.get("metric")]);
      const id = query.get("id");
      if (id.text && !/^[a-z]\w*$/.test(id.text))
        report(
          id,
          `the id ${id.shown} must start with a lower-case letter, and have only letters, digits and underscores`,
          { code: "invalid-value" },
        );
    }
    // An anomaly band is returned beside the metric.
    const returned = queries.map((query) => query.get("return_data").or(false));
    const count = returned.filter(Boolean).length;
    if (
      queries.length > 0 &&
      !returned.includes(undefined) &&
      count !== 1 &&
      isBlank(alarm.get("threshold_metric_id")) &&
      alarm.get("metric_query").count
    )
      report(alarm.get("metric_query"), `exactly one query must have return_data = true, and ${count} have`);
  },
};
