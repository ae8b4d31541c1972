/** For the types whose plan refuses made-up values: settings that it accepts, by Terraform's dotted path. */
export const BASES: Readonly<Record<string, Readonly<Record<string, unknown>>>> = {
  aws_dynamodb_table: {
    billing_mode: "PAY_PER_REQUEST",
    hash_key: "one",
    "attribute.name": "one",
    "attribute.type": "S",
  },
  aws_lambda_function: { handler: "one", runtime: "nodejs22.x", package_type: "Zip", s3_bucket: "one", s3_key: "one" },
  aws_db_instance: { engine: "postgres", allocated_storage: 20 },
  aws_rds_cluster: { engine: "aurora-postgresql" },
  aws_rds_cluster_instance: { engine: "aurora-postgresql" },
};
