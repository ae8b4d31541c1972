import type { Rule } from "../../frame/rule.ts";
import { cronProblem } from "../../values/cron.ts";

/** A scheduler's job has a Unix cron expression, or words such as "every 5 minutes". */
export const jobSchedule: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://cloud.google.com/scheduler/docs/configuring/cron-job-schedules",
  types: ["google_cloud_scheduler_job"],
  check(job, report) {
    const schedule = job.get("schedule");
    const problem =
      schedule.text &&
      /^([\d*]+[\s/,-]|cron\()/.test(schedule.text) &&
      !/\bof\b|:/.test(schedule.text) &&
      cronProblem(schedule.text, 7);
    if (problem) report(schedule, `the schedule ${schedule.shown} ${problem}`);
  },
};
