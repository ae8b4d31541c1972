import type { Rule } from "../frame/rule.ts";
import { excludes, isGiven } from "../values/presence.ts";

/** A disruption budget has a minimum or a maximum, and not both. */
export const disruptionBudget: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://kubernetes.io/docs/tasks/run-application/configure-pdb/",
  types: ["kubernetes_pod_disruption_budget_v1"],
  check(budget, report) {
    const least = budget.get("spec.min_available");
    if (isGiven(least)) excludes(report, [least, "a budget with min_available"], [budget.get("spec.max_unavailable")]);
  },
};
