import type { Rule } from "../../frame/rule.ts";
import { checkPaths } from "../../limits/check-values.ts";
import { isBlank, needs, pick } from "../../values/presence.ts";
import { rangeOf } from "../../values/ranges.ts";

/** A GKE cluster starts with nodes, has a /28 for its control plane, and names ranges that its subnet has. */
export const clusterSettings: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://cloud.google.com/kubernetes-engine/docs/reference/rest/v1/projects.locations.clusters",
  types: ["google_container_cluster"],
  check(cluster, report) {
    const [hidden, policy] = [cluster.get("private_cluster_config"), cluster.get("ip_allocation_policy")];
    if (cluster.get("enable_autopilot").or(false) === false && isBlank(cluster.get("node_pool")))
      needs(report, [cluster, "a cluster without Autopilot or node_pool"], [cluster.get("initial_node_count")], {
        likely: cluster.isAdopted,
      });
    const master = hidden.get("master_ipv4_cidr_block");
    if ((rangeOf(master)?.prefixLength ?? 28) !== 28)
      report(master, `${master.label} must be a /28`, { code: "invalid-value" });
    checkPaths(cluster, { "workload_identity_config.workload_pool": { orEmpty: true, suffix: ".id.goog" } }, report);
    const secondary = cluster.get("subnetwork").target("google_compute_subnetwork")?.get("secondary_ip_range");
    const names = secondary?.items.map((range) => range.get("range_name").text);
    if (!secondary || secondary.count === undefined || secondary.isIgnored || names?.includes(undefined)) return;
    for (const name of pick(policy, "cluster_secondary_range_name", "services_secondary_range_name"))
      if (name.text && !names?.includes(name.text))
        report(name, `the cluster's subnet has no secondary range named ${name.shown}`, {
          code: "resource-conflict",
          likely: secondary.unit.isAdopted,
          with: [[secondary, "its ranges are here"]],
        });
  },
};
