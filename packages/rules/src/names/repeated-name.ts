import type { Attribute } from "../frame/attribute.ts";
import type { StackRule } from "../frame/rule.ts";
import { forType } from "../values/by-type.ts";
import { groupBy, keyOf, reportRepeats } from "../values/groups.ts";
import { pick } from "../values/presence.ts";

/** The attribute that holds the name, and after it those that say where the name must be unique. */
const NAMED: Readonly<Record<string, string>> = {
  ...Object.fromEntries(
    [
      ...[
        "iam_role",
        "iam_policy",
        "iam_user",
        "iam_group",
        "iam_instance_profile",
        "dynamodb_table",
        "sqs_queue",
        "sns_topic",
        "lb",
        "lb_target_group",
        "ecr_repository",
        "ecs_cluster",
        "eks_cluster",
        "cloudwatch_log_group",
        "secretsmanager_secret",
        "ssm_parameter",
        "kms_alias",
        "kinesis_stream",
        "launch_template",
        "autoscaling_group",
        "db_subnet_group",
        "db_parameter_group",
        "elasticache_subnet_group",
        "sfn_state_machine",
        "codebuild_project",
        "cloudwatch_event_bus",
      ].map((type) => `aws_${type}`),
      ...[
        "storage_bucket",
        "compute_network",
        "compute_subnetwork",
        "compute_firewall",
        "compute_address",
        "compute_global_address",
        "compute_router",
        "pubsub_topic",
        "pubsub_subscription",
        "sql_database_instance",
        "container_cluster",
        "cloud_run_v2_service",
        "dns_managed_zone",
      ].map((type) => `google_${type}`),
      ...["resource_group", "storage_account", "key_vault", "container_registry", "mssql_server", "linux_web_app"].map(
        (type) => `azurerm_${type}`,
      ),
    ].map((type) => [type, "name"]),
  ),
  ...Object.fromEntries(
    [
      "virtual_network",
      "network_security_group",
      "network_interface",
      "public_ip",
      "linux_virtual_machine",
      "windows_virtual_machine",
      "kubernetes_cluster",
      "service_plan",
      "user_assigned_identity",
    ].map((type) => [`azurerm_${type}`, "name resource_group_name"]),
  ),
  ...Object.fromEntries(
    [
      "config_map",
      "secret",
      "service",
      "service_account",
      "deployment",
      "stateful_set",
      "ingress",
      "cron_job",
      "namespace",
      "persistent_volume_claim",
    ].map((kind) => [`kubernetes_${kind}_v1`, "metadata.name metadata.namespace"]),
  ),
  aws_s3_bucket: "bucket",
  aws_lambda_function: "function_name",
  aws_key_pair: "key_name",
  aws_db_instance: "identifier",
  aws_rds_cluster: "cluster_identifier",
  aws_cloudwatch_metric_alarm: "alarm_name",
  aws_cloudwatch_event_rule: "name event_bus_name",
  aws_security_group: "name vpc_id",
  aws_ecs_service: "name cluster",
  aws_iam_role_policy: "name role",
  aws_eks_node_group: "node_group_name cluster_name",
  aws_api_gateway_resource: "path_part parent_id",
  aws_apigatewayv2_route: "route_key api_id",
  google_service_account: "account_id",
  google_secret_manager_secret: "secret_id",
  google_compute_instance: "name zone",
  google_container_node_pool: "name cluster",
  azurerm_subnet: "name virtual_network_name resource_group_name",
  azurerm_key_vault_secret: "name key_vault_id",
};

/** Creating one of these again succeeds, and then two units manage one object. */
const SHARED_IN_SILENCE = [
  "aws_sqs_queue",
  "aws_sns_topic",
  "aws_ecs_cluster",
  "aws_cloudwatch_metric_alarm",
  "aws_cloudwatch_event_rule",
  "aws_iam_role_policy",
  "aws_lb",
  "aws_lb_target_group",
  "aws_ssm_parameter",
  "kubernetes_*",
];
const EVERYWHERE = [
  "aws_s3_bucket",
  "google_storage_bucket",
  "azurerm_storage_account",
  "azurerm_key_vault",
  "azurerm_container_registry",
];

/** Two resources do not have one name. */
export const repeatedName: StackRule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_iam-quotas.html",
  types: Object.keys(NAMED),
  checkAll(units, report) {
    for (const alike of groupBy(units, ({ type }) => type).values()) {
      const [first, second] = alike;
      if (!first || !second) continue;
      const [name = "", ...within] = forType(NAMED, first)?.split(" ") ?? [];
      function key({ unit, identity }: Attribute): string | undefined {
        const places = pick(unit, ...within).map((place) => (place.isUnset ? "" : place.identity));
        return keyOf(
          identity || undefined,
          unit.is(...EVERYWHERE) && !unit.hasCustomEndpoint ? "" : unit.scope,
          ...places,
        );
      }
      const names = alike.map((unit) => unit.get(name)).filter(({ isUnset }) => !isUnset);
      reportRepeats(report, names, key, (later, place) => `${place} has the name ${later.followed.shown} too`, {
        likely: first.is(...SHARED_IN_SILENCE),
      });
    }
  },
};
