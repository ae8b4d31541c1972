import type { Unit } from "../../../frame/unit.ts";
import { isBlank } from "../../../values/presence.ts";

export const RDS_TYPES = ["aws_db_instance", "aws_rds_cluster"];

/** The family of a database's engine. Aurora counts as the engine that it is compatible with. */
export function engineOf(database: Unit): "postgres" | "mysql" | "mariadb" | "oracle" | "sqlserver" | undefined {
  const engine = database.get("engine").text?.toLowerCase() ?? "";
  return (["postgres", "mysql", "mariadb", "oracle", "sqlserver"] as const).find(
    (family) => engine.includes(family) && !engine.startsWith("custom-"),
  );
}

const SOURCES = [
  "snapshot_identifier",
  "replicate_source_db",
  "replication_source_identifier",
  "global_cluster_identifier",
  "restore_to_point_in_time",
  "s3_import",
];

/** Whether the database may exist already, or take its settings from another. */
export function isRestored(database: Unit): boolean {
  return database.isAdopted || SOURCES.some((name) => database.has(name) && !isBlank(database.get(name)));
}
