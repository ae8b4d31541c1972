// The rules for names that a provider checks only while it applies, or not at all.
import { RESOURCE_NAME } from "../google/resource-name.ts";
import type { ValueLimits } from "../limits/limits.ts";

const IP_ADDRESS = String.raw`^(?!\d+\.\d+\.\d+\.\d+$)`;
const PUBSUB: ValueLimits = {
  minLength: 3,
  maxLength: 255,
  characters: { allowed: "aA0-_.~+%/", first: "aA" },
  patterns: ["^(?!goog)"],
};
const google = (limits: ValueLimits, ...types: readonly string[]): Record<string, NameRule> =>
  Object.fromEntries(types.map((type) => [`google_${type}`, ["name", limits]]));

type NameRule = readonly [attribute: string, limits: ValueLimits];

export const NAME_RULES: Readonly<Record<string, NameRule>> = {
  aws_s3_bucket: [
    "bucket",
    {
      minLength: 3,
      maxLength: 63,
      characters: { allowed: "a0-.", first: "a0", last: "a0", single: "." },
      patterns: [IP_ADDRESS, "^(?!xn--)"],
    },
  ],
  aws_dynamodb_table: ["name", { minLength: 3, maxLength: 255, characters: { allowed: "aA0-_." } }],
  aws_ecr_repository: [
    "name",
    { minLength: 2, maxLength: 256, characters: { allowed: "a0-_./", first: "a0", last: "a0" } },
  ],
  aws_ecs_service: ["name", { maxLength: 255, characters: { allowed: "aA0-_" } }],
  aws_iam_policy: ["name", { maxLength: 128, characters: { allowed: "aA0+=,.@_-" } }],
  aws_secretsmanager_secret: ["name", { maxLength: 512, characters: { allowed: "aA0/_+=.@-" } }],
  ...google(
    {
      minLength: 3,
      maxLength: 222,
      characters: { allowed: "a0-_.", first: "a0", last: "a0" },
      patterns: [IP_ADDRESS, "^(?!goog)", "^(?![^.]{64})"],
    },
    "storage_bucket",
  ),
  ...google(PUBSUB, "pubsub_topic", "pubsub_subscription"),
  ...google({ ...RESOURCE_NAME, maxLength: 40 }, "container_cluster", "container_node_pool", "redis_instance"),
  ...google({ ...RESOURCE_NAME, maxLength: 49 }, "cloud_run_v2_service"),
  ...google({ ...RESOURCE_NAME, maxLength: 96 }, "sql_database_instance"),
  ...google(
    RESOURCE_NAME,
    "dns_managed_zone",
    "cloud_run_v2_job",
    "compute_instance",
    "compute_instance_template",
    "compute_network",
    "compute_subnetwork",
    "compute_firewall",
    "compute_disk",
    "compute_address",
    "compute_global_address",
    "compute_router",
    "compute_route",
    "compute_health_check",
    "compute_backend_service",
    "compute_url_map",
    "compute_forwarding_rule",
    "compute_global_forwarding_rule",
    "compute_target_http_proxy",
    "compute_target_https_proxy",
    "compute_instance_group_manager",
    "compute_region_instance_group_manager",
    "compute_security_policy",
    "compute_managed_ssl_certificate",
  ),
  google_vpc_access_connector: ["name", { ...RESOURCE_NAME, maxLength: 25 }],
  google_artifact_registry_repository: [
    "repository_id",
    { maxLength: 63, characters: { allowed: "a0-.", first: "a", last: "a0" } },
  ],
  google_secret_manager_secret: ["secret_id", { maxLength: 255, characters: { allowed: "aA0-_" } }],
  google_bigquery_dataset: ["dataset_id", { maxLength: 1024, characters: { allowed: "aA0_" } }],
  google_kms_key_ring: ["name", { maxLength: 63, characters: { allowed: "aA0-_" } }],
  google_kms_crypto_key: ["name", { maxLength: 63, characters: { allowed: "aA0-_" } }],
};
