import type { Rule } from "../../../frame/rule.ts";
import { excludes, isGiven, needs, pick } from "../../../values/presence.ts";

/** A lone Redis cluster has one node, and Memcached has no snapshots. */
export const cacheCluster: Rule = {
  code: "invalid-combination",
  refusedBy: "provider",
  docs: "https://docs.aws.amazon.com/AmazonElastiCache/latest/APIReference/API_CreateCacheCluster.html",
  types: ["aws_elasticache_cluster"],
  check(cluster, report) {
    const [engine, nodes, mode] = [cluster.get("engine"), cluster.get("num_cache_nodes"), cluster.get("az_mode")];
    if (isGiven(engine) && !cluster.isAdopted)
      needs(report, [engine, "a cluster outside a replication group"], [cluster.get("node_type"), nodes]);
    if (engine.text === "redis" && (nodes.number ?? 0) > 1)
      report(nodes, "a Redis cluster has exactly one node", {
        help: "use aws_elasticache_replication_group for more",
        with: [[engine, "because of this"]],
      });
    if (engine.text === "memcached")
      excludes(
        report,
        [engine, "Memcached"],
        pick(cluster, "snapshot_retention_limit", "snapshot_window", "final_snapshot_identifier"),
      );
    if (mode.text === "cross-az" && nodes.number === 1)
      report(mode, "a cluster across zones needs more than one node", { with: [[nodes, "it has one"]] });
  },
};
