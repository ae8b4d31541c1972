import type { Verdict } from "./tree.ts";

/** For the types whose plan refuses made-up values: settings that it accepts, by Terraform's dotted path. */
export const BASES: Readonly<Record<string, Readonly<Record<string, unknown>>>> = {
  aws_lambda_function: { handler: "one", runtime: "nodejs22.x", package_type: "Zip", s3_bucket: "one", s3_key: "one" },
  aws_lb_target_group: { port: 80, protocol: "HTTP", vpc_id: "one" },
  aws_db_instance: { engine: "postgres", allocated_storage: 20 },
  aws_rds_cluster: { engine: "aurora-postgresql" },
  aws_rds_cluster_instance: { engine: "aurora-postgresql" },
};

const each = (verdict: Verdict, names: string): Record<string, Verdict> =>
  Object.fromEntries(names.split(" ").map((name) => [name, verdict]));

/** For the types whose plan asks the cloud about the object: what the provider's documentation says of each argument. */
export const DOCUMENTED: Readonly<Record<string, Readonly<Record<string, Verdict>>>> = {
  aws_dynamodb_table: {
    ...each("r", "name region hash_key range_key local_secondary_index"),
    ...each(
      "u",
      "attribute billing_mode read_capacity write_capacity global_secondary_index ttl point_in_time_recovery replica",
    ),
    ...each(
      "u",
      "stream_enabled stream_view_type table_class deletion_protection_enabled on_demand_throughput server_side_encryption tags",
    ),
  },
};
