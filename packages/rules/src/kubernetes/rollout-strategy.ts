import type { Attribute } from "../frame/attribute.ts";
import type { Rule } from "../frame/rule.ts";
import { excludes, pick } from "../values/presence.ts";

const isZero = ({ value }: Attribute): boolean => value === 0 || value === "0" || value === "0%";

/** A Deployment is either recreated or rolled, and a rolling update can make progress. */
export const rolloutStrategy: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#strategy",
  types: ["kubernetes_deployment_v1"],
  check(deployment, report) {
    const [type, rolling] = [deployment.get("spec.strategy.type"), deployment.get("spec.strategy.rolling_update")];
    // Terraform's provider leaves the block out.
    if (type.text === "Recreate")
      excludes(report, [type, "the Recreate strategy"], [rolling], { likely: deployment.stack.engine === "opentofu" });
    if (pick(rolling, "max_surge", "max_unavailable").every(isZero))
      report(rolling, "max_surge and max_unavailable cannot both be 0");
    const [ready, deadline] = [
      deployment.get("spec.min_ready_seconds"),
      deployment.get("spec.progress_deadline_seconds"),
    ];
    if ((ready.number ?? 0) >= (deadline.or(600) ?? Infinity))
      report(ready, `${ready.label} must be below ${deadline.label}, ${deadline.or(600)}`);
  },
};
