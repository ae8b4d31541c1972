import type { Rule } from "../../../frame/rule.ts";

import { scheduleProblem, type Dialect } from "./schedule.ts";

const SCHEDULES: Readonly<Record<string, readonly [path: string, Dialect]>> = {
  aws_cloudwatch_event_rule: ["schedule_expression", { forms: ["cron", "rate"], agreesInNumber: true }],
  aws_scheduler_schedule: ["schedule_expression", { forms: ["cron", "rate", "at"] }],
  aws_appautoscaling_scheduled_action: ["schedule", { forms: ["cron", "rate", "at"] }],
  aws_backup_plan: ["rule.schedule", { forms: ["cron", "rate"] }],
  aws_glue_crawler: ["schedule", { forms: ["cron"] }],
  aws_glue_trigger: ["schedule", { forms: ["cron"] }],
};

/** A schedule is a rate, or a cron expression with six fields, of which one day is `?`. */
export const scheduleExpression: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/eventbridge/latest/userguide/eb-scheduled-rule-pattern.html",
  types: Object.keys(SCHEDULES),
  check(unit, report) {
    for (const [type, [path, dialect]] of Object.entries(SCHEDULES))
      for (const schedule of unit.is(type) ? unit.all(path) : []) {
        const problem = schedule.text ? scheduleProblem(schedule.text, dialect) : undefined;
        // Only EventBridge's own grammar is documented in full.
        if (problem)
          report(schedule, `the schedule ${schedule.shown} ${problem}`, {
            likely: !/^aws_(cloudwatch|scheduler)/.test(type),
          });
      }
  },
};
