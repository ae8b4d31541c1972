import type { Rule } from "../frame/rule.ts";
import { leavesOf } from "../values/leaves.ts";

const TAKES_A_NAME = /^(namespace|name|(service_account|secret|claim|service)_name)$/;

/** The id of an object in a namespace is `namespace/name`, which is no name. */
export const kubernetesReference: Rule = {
  code: "wrong-reference",
  refusedBy: "api",
  docs: "https://kubernetes.io/docs/concepts/overview/working-with-objects/names/",
  types: ["kubernetes_*"],
  check(unit, report) {
    for (const { attribute, names } of leavesOf(unit)) {
      const source =
        attribute.reference?.attribute === "id" &&
        attribute.target(
          "kubernetes_service_account_v1",
          "kubernetes_secret_v1",
          "kubernetes_config_map_v1",
          "kubernetes_service_v1",
          "kubernetes_persistent_volume_claim_v1",
        );
      if (source && TAKES_A_NAME.test(names.at(-1) ?? ""))
        report(attribute, `${attribute.label} takes a name, and ${attribute.shown} has the namespace too`, {
          help: `write ~${source.address}.metadata.name`,
          // Pulumi leaves the namespace out of the id if the source does.
          likely: source.get("metadata.namespace").isUnset && unit.stack.engine !== "opentofu",
        });
    }
  },
};
