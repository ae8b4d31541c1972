import type { Rule } from "../../../frame/rule.ts";
import { needs } from "../../../values/presence.ts";

/** Several zones need failover, and failover needs a replica. */
export const cacheFailover: Rule = {
  code: "invalid-combination",
  refusedBy: "provider",
  docs: "https://docs.aws.amazon.com/AmazonElastiCache/latest/APIReference/API_CreateReplicationGroup.html",
  types: ["aws_elasticache_replication_group"],
  check(group, report) {
    const [failover, multiAz, nodes, shards] = [
      group.get("automatic_failover_enabled"),
      group.get("multi_az_enabled"),
      group.get("num_cache_clusters"),
      group.get("num_node_groups"),
    ];
    if (multiAz.bool) needs(report, [multiAz, "a cache in several zones"], [failover]);
    if ((shards.number ?? 0) > 1) needs(report, [shards, "a cache with several shards"], [failover]);
    if (failover.bool && nodes.number !== undefined && nodes.number < 2)
      report(nodes, `automatic failover needs at least 2 for ${nodes.label}`, {
        with: [[failover, "because of this"]],
      });
    const zones = group.get("preferred_cache_cluster_azs");
    if (zones.count && nodes.number && zones.count !== nodes.number)
      report(zones, `there are ${zones.count} zones for ${nodes.number} nodes, and each node needs one`, {
        likely: true,
        with: [[nodes, "the nodes are here"]],
      });
  },
};
