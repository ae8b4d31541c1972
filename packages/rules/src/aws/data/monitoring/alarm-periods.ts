import type { Rule } from "../../../frame/rule.ts";

const HOUR = 3600;

/** An alarm looks back at most a week, or a day with periods under an hour, and needs no more datapoints than it has. */
export const alarmPeriods: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonCloudWatch/latest/APIReference/API_PutMetricAlarm.html",
  types: ["aws_cloudwatch_metric_alarm"],
  check(alarm, report) {
    const [periods, datapoints, period] = [
      alarm.get("evaluation_periods"),
      alarm.get("datapoints_to_alarm"),
      alarm.get("period"),
    ];
    if (period.number && period.number % 60 !== 0 && ![10, 20, 30].includes(period.number))
      report(period, `a period is 10, 20, 30 or a multiple of 60 seconds, and not ${period.shown}`, {
        code: "invalid-value",
      });
    if (periods.number === undefined) return;
    if ((datapoints.number ?? 0) > periods.number)
      report(datapoints, `${datapoints.label} cannot be more than ${periods.label}, which is ${periods.shown}`, {
        with: [[periods, "the periods are here"]],
      });
    const seconds = periods.number * (period.number ?? 0);
    const [most, words] =
      (period.number ?? 0) < HOUR ? [24 * HOUR, "a day, when its period is under an hour"] : [7 * 24 * HOUR, "a week"];
    if (seconds > most)
      report(periods, `the alarm looks back ${seconds} seconds, and may look back at most ${words}`, {
        with: [[period, "this is the period"]],
      });
  },
};
