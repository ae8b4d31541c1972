import type { Rule } from "../frame/rule.ts";
import { checkValue } from "../limits/check-values.ts";
import { WORKLOADS, oneOf, podOf } from "./pods.ts";

/** A job's pods end, and those of any other workload are always restarted. */
export const restartPolicy: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/#restart-policy",
  types: WORKLOADS,
  check(unit, report) {
    const policy = podOf(unit).get("spec.restart_policy");
    const ending = ["OnFailure", "Never"];
    const isJob = unit.is("kubernetes_job_v1", "kubernetes_cron_job_v1");
    checkValue(
      policy,
      oneOf(...(isJob ? ending : unit.is("kubernetes_pod_v1") ? ["Always", ...ending] : ["Always"])),
      report,
    );
    // Terraform's provider has a default of its own for a job.
    if (isJob && policy.isUnset && unit.stack.engine !== "opentofu")
      report(policy, `a job needs ${policy.label}, "OnFailure" or "Never"`);
  },
};
