import type { Rule } from "../../../frame/rule.ts";
import { isGiven } from "../../../values/presence.ts";

/** A Redshift cluster with a key is encrypted, and a multi-node one has several nodes. */
export const warehouseNodes: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/redshift/latest/APIReference/API_CreateCluster.html",
  types: ["aws_redshift_cluster"],
  check(cluster, report) {
    const [type, nodes, key] = [cluster.get("cluster_type"), cluster.get("number_of_nodes"), cluster.get("kms_key_id")];
    // The provider takes the type from the number of nodes, and then shows a change on every plan.
    if (type.text === "multi-node" && nodes.or(1) === 1)
      report(nodes, "a multi-node cluster needs at least 2 for number_of_nodes", {
        likely: true,
        with: [[type, "because of this"]],
      });
    if (isGiven(key) && cluster.get("encrypted").bool === false)
      report(key, "a cluster that is not encrypted cannot have kms_key_id", {
        with: [[cluster.get("encrypted"), "because of this"]],
      });
  },
};
