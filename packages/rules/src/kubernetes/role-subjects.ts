import type { Rule } from "../frame/rule.ts";
import { excludes, isGiven, needs, type Cause } from "../values/presence.ts";

/** A service account has no API group, and a cluster-wide binding says which namespace it is in. A rule names its API groups. */
export const roleSubjects: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://kubernetes.io/docs/reference/access-authn-authz/rbac/",
  types: [
    "kubernetes_role_binding_v1",
    "kubernetes_cluster_role_binding_v1",
    "kubernetes_role_v1",
    "kubernetes_cluster_role_v1",
  ],
  check(unit, report) {
    for (const rule of unit.has("rule") ? unit.all("rule") : [])
      if (isGiven(rule.get("resources")))
        needs(report, [rule.get("resources"), "a rule for resources"], [rule.get("api_groups")], {
          help: 'the core group is ""',
        });
    for (const subject of unit.has("subject") ? unit.all("subject") : []) {
      const cause: Cause = [subject.get("kind"), "a subject of kind ServiceAccount"];
      if (cause[0].text !== "ServiceAccount") continue;
      excludes(report, cause, [subject.get("api_group")]);
      // Terraform's provider has a default of its own.
      if (unit.is("kubernetes_cluster_role_binding_v1") && unit.stack.engine !== "opentofu")
        needs(report, cause, [subject.get("namespace")]);
    }
  },
};
