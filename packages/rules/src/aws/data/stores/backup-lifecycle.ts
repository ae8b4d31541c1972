import type { Rule } from "../../../frame/rule.ts";

/** A backup stays in cold storage for 90 days, and has an hour to finish after its last moment to start. */
export const backupLifecycle: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/aws-backup/latest/devguide/API_Lifecycle.html",
  types: ["aws_backup_plan"],
  check(plan, report) {
    for (const lifecycle of [...plan.all("rule.lifecycle"), ...plan.all("rule.copy_action.lifecycle")]) {
      const [cold, end] = [lifecycle.get("cold_storage_after"), lifecycle.get("delete_after")];
      if (cold.number && end.number && end.number > 0 && end.number < cold.number + 90)
        report(end, `delete_after must be at least 90 days after cold_storage_after, so ${cold.number + 90} or more`, {
          with: [[cold, "it turns cold here"]],
        });
    }
    for (const rule of plan.all("rule")) {
      const [start, finish] = [rule.get("start_window"), rule.get("completion_window")];
      if ((finish.or(180) ?? Infinity) < (start.or(60) ?? 0) + 60)
        report(finish, "completion_window must be at least 60 minutes more than start_window", {
          with: [[start, "the start window is here"]],
        });
      const [continuous, end] = [rule.get("enable_continuous_backup"), rule.get("lifecycle.delete_after")];
      if (continuous.bool && (end.number ?? 0) > 35)
        report(end, "a continuous backup is kept for at most 35 days", { with: [[continuous, "because of this"]] });
    }
  },
};
