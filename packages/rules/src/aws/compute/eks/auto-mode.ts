import type { Rule } from "../../../frame/rule.ts";
import { needs, pick } from "../../../values/presence.ts";

/** Auto Mode's compute, load balancing and storage are turned on together. */
export const autoMode: Rule = {
  code: "invalid-combination",
  refusedBy: "provider",
  docs: "https://docs.aws.amazon.com/eks/latest/APIReference/API_CreateCluster.html",
  types: ["aws_eks_cluster"],
  check(cluster, report) {
    const parts = pick(
      cluster,
      "compute_config.enabled",
      "kubernetes_network_config.elastic_load_balancing.enabled",
      "storage_config.block_storage.enabled",
    );
    const on = parts.find(({ bool }) => bool);
    if (on) needs(report, [on, "Auto Mode"], parts);
  },
};
