import type { Rule } from "../frame/rule.ts";
import { inOrder } from "../values/order.ts";
import { isBlank, isGiven, needs, pick } from "../values/presence.ts";

/** An autoscaler's minimum is no more than its maximum, and each metric has the settings of its type. */
export const autoscalerRange: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://kubernetes.io/docs/reference/kubernetes-api/workload-resources/horizontal-pod-autoscaler-v2/",
  types: ["kubernetes_horizontal_pod_autoscaler_v1", "kubernetes_horizontal_pod_autoscaler_v2"],
  check(scaler, report) {
    const spec = scaler.get("spec");
    inOrder(report, ...pick(spec, "min_replicas", "max_replicas"));
    for (const metric of spec.has("metric") ? spec.all("metric") : []) {
      const [type, resource] = [metric.get("type"), metric.get("resource")];
      if (type.text === "Resource") needs(report, [type, "a metric of type Resource"], [resource]);
      if (isGiven(resource) && isBlank(resource.get("target.average_value")))
        needs(report, [resource, "a resource's target"], [resource.get("target.average_utilization")]);
    }
  },
};
