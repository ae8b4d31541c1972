import type { Rule } from "../../../frame/rule.ts";

/** A read replica needs backups on its source. */
export const replicaSource: Rule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_CreateDBInstanceReadReplica.html",
  types: ["aws_db_instance"],
  check(replica, report) {
    const named = replica.get("replicate_source_db");
    const source = named.target("aws_db_instance");
    const retention = source?.get("backup_retention_period");
    if (source && retention?.or(0) === 0 && !source.isAdopted)
      report(named, "the source of a read replica needs a backup_retention_period of at least 1", {
        likely: retention.isUnset,
        with: [[retention, "this one has no backups"]],
      });
  },
};
