import type { Rule } from "../../../frame/rule.ts";

/** A group's schedule is a Unix cron expression, unlike the rest of AWS's. */
export const recurrence: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/autoscaling/ec2/userguide/ec2-auto-scaling-scheduled-scaling.html",
  types: ["aws_autoscaling_schedule"],
  check(schedule, report) {
    const recurrence = schedule.get("recurrence");
    if (recurrence.text && (recurrence.text.includes("(") || recurrence.text.trim().split(/\s+/).length !== 5))
      report(
        recurrence,
        `${recurrence.shown} must be a Unix cron expression with five fields, such as "0 8 * * MON-FRI"`,
      );
  },
};
