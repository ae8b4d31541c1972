import type { Rule } from "../../../frame/rule.ts";
import { excludes, needs, pick } from "../../../values/presence.ts";
import { isRestored } from "./engine.ts";

/** A cluster's scaling range is in order, and only a cluster that is not Aurora has a size of its own. */
export const clusterSettings: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_CreateDBCluster.html",
  types: ["aws_rds_cluster"],
  check(cluster, report) {
    const [least, most] = [
      cluster.get("serverlessv2_scaling_configuration.min_capacity"),
      cluster.get("serverlessv2_scaling_configuration.max_capacity"),
    ];
    if (least.number !== undefined && most.number !== undefined && least.number > most.number)
      report(least, `the least capacity, ${least.shown}, is above the greatest, ${most.shown}`, {
        with: [[most, "the greatest is here"]],
      });
    const engine = cluster.get("engine");
    if (engine.text === "aurora-postgresql")
      excludes(report, [engine, "Aurora PostgreSQL"], [cluster.get("backtrack_window")]);
    if ((engine.text === "mysql" || engine.text === "postgres") && !isRestored(cluster))
      needs(
        report,
        [engine, `a cluster of ${engine.text}`],
        pick(cluster, "db_cluster_instance_class", "allocated_storage"),
        { help: 'for Aurora, the engine is "aurora-mysql" or "aurora-postgresql"' },
      );
  },
};
