import type { Rule } from "../../../frame/rule.ts";

const POSTGRES = [
  "max_connections",
  "shared_buffers",
  "shared_preload_libraries",
  "rds.logical_replication",
  "max_wal_senders",
  "max_replication_slots",
  "max_worker_processes",
  "max_locks_per_transaction",
  "track_activity_query_size",
  "wal_buffers",
];
const MYSQL = ["performance_schema", "lower_case_table_names", "skip_name_resolve", "innodb_log_file_size"];

/** A static parameter takes effect only at a reboot, and must say so. */
export const staticParameter: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_ModifyDBParameterGroup.html",
  types: ["aws_db_parameter_group", "aws_rds_cluster_parameter_group"],
  check(group, report) {
    for (const parameter of group.all("parameter")) {
      const [name, method] = [parameter.get("name"), parameter.get("apply_method")];
      const isStatic = (group.get("family").text?.includes("postgres") ? POSTGRES : MYSQL).includes(name.text ?? "");
      if (isStatic && group.get("family").text && method.or("immediate") === "immediate")
        report(method, `${name.text} is a static parameter, so it needs apply_method = "pending-reboot"`, {
          likely: true,
        });
    }
  },
};
