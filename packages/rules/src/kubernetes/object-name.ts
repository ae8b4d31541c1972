import type { Rule } from "../frame/rule.ts";
import { checkPaths } from "../limits/check-values.ts";
import { DNS_LABEL, objectNameLimits } from "./names.ts";

/** An object's name and namespace are made of DNS labels. */
export const objectName: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://kubernetes.io/docs/concepts/overview/working-with-objects/names/",
  types: ["kubernetes_*"],
  check(unit, report) {
    const limits = objectNameLimits(unit);
    if (limits) checkPaths(unit, { "metadata.name": limits, "metadata.namespace": DNS_LABEL }, report);
  },
};
