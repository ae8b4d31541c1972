// What an AWS attribute takes. Where the service also takes another form, that is listed too.
import type { KindName, Sort } from "./aws-kinds.ts";

export interface Want {
  /** Empty if it may be of any kind. The first is named in messages. */
  readonly kinds: readonly KindName[];
  readonly sorts: readonly Sort[];
}

type Row = readonly [kinds: readonly KindName[], sorts: readonly Sort[], attributes: string];

/** An attribute is `name`, `*_suffix`, `parent.name`, or `type:name` with a type that lacks `aws_`. */
const ROWS: readonly Row[] = [
  [["vpc"], ["id"], "vpc_id peer_vpc_id"],
  [["subnet"], ["id"], "subnet_id subnet_ids subnets vpc_zone_identifier"],
  [
    ["securityGroup"],
    ["id"],
    "vpc_security_group_ids security_group_ids security_group_id referenced_security_group_id",
  ],
  [
    ["securityGroup"],
    ["id"],
    "lb:security_groups elb:security_groups network_interface:security_groups efs_mount_target:security_groups network_configuration.security_groups network_interfaces.security_groups",
  ],
  [["securityGroup"], ["id", "name"], "source_security_group_id security_groups"],
  [["routeTable"], ["id"], "route_table_id route_table_ids"],
  [["internetGateway", "vpnGateway"], ["id"], "route:gateway_id route.gateway_id route_table_association:gateway_id"],
  [["natGateway"], ["id"], "nat_gateway_id"],
  [["egressGateway"], ["id"], "egress_only_gateway_id"],
  [["transitGateway"], ["id"], "transit_gateway_id"],
  [["peering"], ["id"], "vpc_peering_connection_id"],
  [["endpoint"], ["id"], "vpc_endpoint_id vpc_endpoint_ids"],
  [["networkAcl"], ["id"], "network_acl_id"],
  [["elasticIp"], ["id"], "allocation_id secondary_allocation_ids"],
  [["networkInterface"], ["id"], "network_interface_id eip:network_interface"],
  [["instance"], ["id"], "eip:instance eip_association:instance_id volume_attachment:instance_id elb:instances"],
  [["image"], ["id"], "instance:ami launch_configuration:image_id"],
  [["volume"], ["id"], "volume_attachment:volume_id ebs_snapshot:volume_id"],
  [["keyPair"], ["name"], "instance:key_name launch_template:key_name launch_configuration:key_name ec2_ssh_key"],
  [["launchTemplate"], ["id"], "launch_template.id launch_template_id"],
  [["launchTemplate"], ["name"], "launch_template.name launch_template_name"],
  [["launchConfiguration"], ["name"], "autoscaling_group:launch_configuration"],
  [["scalingGroup"], ["name"], "autoscaling_group_name"],
  [["scalingGroup"], ["arn", "name"], "auto_scaling_group_arn"],
  [["balancer"], ["arn"], "load_balancer_arn"],
  [["classicBalancer"], ["name"], "autoscaling_group:load_balancers autoscaling_attachment:elb elb_name"],
  [["listener"], ["arn"], "lb_listener_rule:listener_arn lb_listener_certificate:listener_arn"],
  [["targetGroup"], ["arn"], "target_group_arn target_group_arns lb_target_group_arn target_group.arn"],
  [
    ["certificate"],
    ["arn"],
    "lb_listener:certificate_arn lb_listener_certificate:certificate_arn acm_certificate_arn acm_certificate_validation:certificate_arn",
  ],
  [[], ["id"], "route53_record:zone_id alias.zone_id hosted_zone_id"],
  [[], ["host", "name"], "alias.name"],
  [[], ["host"], "origin.domain_name"],
  [["cachePolicy"], ["id"], "cache_policy_id"],
  [["originControl"], ["id"], "origin_access_control_id"],
  [["webAcl"], ["arn"], "web_acl_arn cloudfront_distribution:web_acl_id"],
  [["restApi"], ["id"], "rest_api_id"],
  [
    ["restResource"],
    ["id"],
    "api_gateway_resource:parent_id api_gateway_method:resource_id api_gateway_integration:resource_id api_gateway_method_response:resource_id",
  ],
  [["restDeployment"], ["id"], "api_gateway_stage:deployment_id"],
  [
    ["httpApi"],
    ["id"],
    "apigatewayv2_route:api_id apigatewayv2_integration:api_id apigatewayv2_stage:api_id apigatewayv2_authorizer:api_id",
  ],
  [["role"], ["arn"], "role_arn *_role_arn lambda_function:role permissions.role"],
  [
    ["role"],
    ["arn", "name"],
    "ecs_task_definition:task_role_arn ecs_task_definition:execution_role_arn codebuild_project:service_role",
  ],
  [
    ["role"],
    ["name"],
    "iam_role_policy:role iam_role_policy_attachment:role iam_instance_profile:role iam_policy_attachment:roles iam_role_policy_attachments_exclusive:role_name",
  ],
  [["instanceProfile"], ["name"], "instance:iam_instance_profile iam_instance_profile.name"],
  [["instanceProfile"], ["arn"], "iam_instance_profile.arn"],
  [["policy"], ["arn"], "policy_arn managed_policy_arns iam_role:permissions_boundary iam_user:permissions_boundary"],
  [[], ["arn"], "eks_access_policy_association:policy_arn"],
  [
    ["user"],
    ["name"],
    "iam_user_policy:user iam_user_policy_attachment:user iam_access_key:user iam_user_login_profile:user iam_user_group_membership:user iam_group_membership:users iam_policy_attachment:users",
  ],
  [
    ["group"],
    ["name"],
    "iam_group_policy:group iam_group_policy_attachment:group iam_group_membership:group iam_user_group_membership:groups iam_policy_attachment:groups",
  ],
  [["key", "keyAlias"], ["arn", "id", "name"], "kms_key_id kms_key_arn kms_master_key_id *_kms_key_id"],
  [["key", "keyAlias"], ["arn"], "cloudwatch_log_group:kms_key_id lambda_function:kms_key_arn"],
  [["key"], ["id", "arn"], "kms_alias:target_key_id"],
  [["secret"], ["arn", "name"], "secretsmanager_secret_version:secret_id secretsmanager_secret_rotation:secret_id"],
  [["bucket"], ["name"], "s3_bucket s3_bucket_name target_bucket access_logs.bucket connection_logs.bucket"],
  [["bucket"], ["arn"], "bucket_arn destination.bucket"],
  [["bucket"], ["name", "arn"], "s3_object:bucket s3_bucket_object:bucket"],
  [["bucket"], ["host"], "logging_config.bucket"],
  [["table"], ["name", "arn"], "dynamodb_table_item:table_name"],
  [["queue"], ["url"], "queue_url"],
  [["queue"], ["arn"], "queue_arn"],
  [["topic"], ["arn"], "topic_arn sns_topic_arn sns_topic_policy:arn"],
  [["eventRule"], ["name"], "cloudwatch_event_target:rule"],
  [["eventBus"], ["name", "arn"], "event_bus_name"],
  [
    ["logGroup"],
    ["name"],
    "cloudwatch_log_stream:log_group_name cloudwatch_log_metric_filter:log_group_name cloudwatch_log_subscription_filter:log_group_name",
  ],
  [
    ["function"],
    ["name", "arn"],
    "lambda_permission:function_name lambda_event_source_mapping:function_name lambda_function_url:function_name lambda_alias:function_name",
  ],
  [["function"], ["arn"], "lambda_function_arn"],
  [["layer"], ["arn"], "lambda_function:layers"],
  [["repository"], ["name"], "ecr_lifecycle_policy:repository ecr_repository_policy:repository"],
  [["ecsCluster"], ["arn", "name"], "ecs_service:cluster ecs_cluster_capacity_providers:cluster_name"],
  [["taskDefinition"], ["arn", "name"], "ecs_service:task_definition"],
  [
    ["eksCluster"],
    ["name"],
    "eks_node_group:cluster_name eks_addon:cluster_name eks_fargate_profile:cluster_name eks_access_entry:cluster_name eks_access_policy_association:cluster_name eks_pod_identity_association:cluster_name",
  ],
  [["database"], ["name", "arn"], "db_instance:replicate_source_db db_instance_identifier"],
  [["databaseCluster"], ["name", "arn"], "rds_cluster_instance:cluster_identifier"],
  [
    ["databaseSubnets"],
    ["name"],
    "db_instance:db_subnet_group_name rds_cluster:db_subnet_group_name rds_cluster_instance:db_subnet_group_name",
  ],
  [["databaseParameters"], ["name"], "db_instance:parameter_group_name rds_cluster_instance:db_parameter_group_name"],
  [["clusterParameters"], ["name"], "rds_cluster:db_cluster_parameter_group_name"],
  [["cacheSubnets"], ["name"], "elasticache_cluster:subnet_group_name elasticache_replication_group:subnet_group_name"],
  [["fileSystem"], ["id", "arn"], "efs_mount_target:file_system_id efs_access_point:file_system_id"],
  [["userPool"], ["id"], "user_pool_id"],
  [["userPool"], ["arn"], "user_pool_arn provider_arns"],
];

let wants: ReadonlyMap<string, Want> | undefined;

/** `names` are Terraform's, from the resource down. The most particular entry holds. */
export function wantOf(type: string, names: readonly string[]): Want | undefined {
  wants ??= new Map(
    ROWS.flatMap(([kinds, sorts, attributes]) =>
      attributes.split(" ").map((attribute) => [attribute, { kinds, sorts }] as const),
    ),
  );
  const [name = "", parent] = names.toReversed();
  // Outside a bucket's own settings, an attribute of this name may take an ARN.
  if (name === "bucket" && !parent && type.startsWith("s3_bucket_") && type !== "s3_bucket_object")
    return wants.get("s3_bucket");
  const [suffix] = /_(role_arn|kms_key_id)$/.exec(name) ?? [];
  return wants.get(parent ? `${parent}.${name}` : `${type}:${name}`) ?? wants.get(name) ?? wants.get(`*${suffix}`);
}
