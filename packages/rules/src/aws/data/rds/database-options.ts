import type { Rule } from "../../../frame/rule.ts";
import { excludes, isGiven, needs, pick } from "../../../values/presence.ts";
import { isRestored, RDS_TYPES } from "./engine.ts";

/** Monitoring, encryption, Performance Insights and standby zones each take settings that go together. */
export const databaseOptions: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_CreateDBInstance.html",
  types: [...RDS_TYPES, "aws_rds_cluster_instance"],
  check(database, report) {
    if (database.isAdopted) return;
    const [interval, insights] = [database.get("monitoring_interval"), database.get("performance_insights_enabled")];
    if (isGiven(interval)) needs(report, [interval, "enhanced monitoring"], [database.get("monitoring_role_arn")]);
    if (database.is("aws_rds_cluster_instance") || isRestored(database)) return;

    const [key, encrypted] = [database.get("kms_key_id"), database.get("storage_encrypted")];
    if (isGiven(key))
      needs(report, [key, "a database with a KMS key"], [encrypted], {
        likely: encrypted.isUnset && database.is("aws_rds_cluster"),
      });
    if (database.is("aws_rds_cluster")) return;
    const [role, multiAz] = [database.get("monitoring_role_arn"), database.get("multi_az")];
    if (isGiven(role)) needs(report, [role, "a monitoring role"], [interval], { likely: true });
    if (multiAz.bool)
      excludes(report, [multiAz, "a database in several zones"], [database.get("availability_zone")], { likely: true });
    if (insights.or(false) === false)
      excludes(
        report,
        [insights, "a database without Performance Insights"],
        pick(database, "performance_insights_kms_key_id", "performance_insights_retention_period"),
        { likely: true },
      );
  },
};
