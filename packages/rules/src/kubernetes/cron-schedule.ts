import type { Rule } from "../frame/rule.ts";
import { cronProblem } from "../values/cron.ts";

/** A CronJob's schedule is a Unix cron expression. */
export const cronSchedule: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://kubernetes.io/docs/concepts/workloads/controllers/cron-jobs/#schedule-syntax",
  types: ["kubernetes_cron_job_v1"],
  check(job, report) {
    const schedule = job.get("spec.schedule");
    const problem = schedule.text && !/^(@|(CRON_)?TZ=)/.test(schedule.text) && cronProblem(schedule.text, 6);
    if (problem) report(schedule, `the schedule ${schedule.shown} ${problem}`);
  },
};
