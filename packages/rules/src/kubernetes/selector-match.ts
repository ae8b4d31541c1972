import type { Rule } from "../frame/rule.ts";
import { pick } from "../values/presence.ts";

/** A workload's selector matches the labels of its template. */
export const selectorMatch: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#selector",
  types: ["kubernetes_deployment_v1", "kubernetes_stateful_set_v1", "kubernetes_daemon_set_v1"],
  check(unit, report) {
    const [selector, labels] = [unit.get("spec.selector"), unit.get("spec.template.metadata.labels")];
    for (const [key, wanted] of selector.get("match_labels").entries) {
      const found = labels.at(key);
      if (
        wanted.isSet &&
        (found.isUnset || (found.text !== undefined && wanted.text !== undefined && found.text !== wanted.text))
      )
        report(
          wanted,
          `the selector asks for ${key} = ${wanted.shown}, and the template ${found.isUnset ? "has no such label" : `has ${found.shown}`}`,
          { with: [[found, "the template's labels are here"]] },
        );
    }
    if (pick(selector, "match_labels", "match_expressions").every(({ count }) => count === 0) && selector.isSet)
      report(selector, "a workload's selector cannot be empty");
  },
};
