// The AWS resources that others most often name.

export type Sort = "id" | "name" | "arn" | "url" | "address" | "host";

export const SORT_WORDS: Readonly<Record<Sort, string>> = {
  id: "id",
  name: "name",
  arn: "ARN",
  url: "URL",
  address: "IP address",
  host: "host name",
};

export interface Kind {
  readonly noun: string;
  /** Without `aws_`. */
  readonly types: readonly string[];
  /** What its `id` is. */
  readonly id: Sort;
  /** The attribute that holds its name. */
  readonly name: string;
  /** What its ids start with. */
  readonly prefix?: string;
}

const kind = (noun: string, types: string, id: Sort, more: Partial<Kind> = {}): Kind => ({
  noun,
  types: types.split(" "),
  id,
  name: "name",
  ...more,
});

export const KINDS = {
  vpc: kind("a VPC", "vpc default_vpc", "id", { prefix: "vpc" }),
  subnet: kind("a subnet", "subnet default_subnet", "id", { prefix: "subnet" }),
  securityGroup: kind("a security group", "security_group default_security_group", "id", { prefix: "sg" }),
  routeTable: kind("a route table", "route_table default_route_table", "id", { prefix: "rtb" }),
  internetGateway: kind("an internet gateway", "internet_gateway", "id", { prefix: "igw" }),
  egressGateway: kind("an egress-only gateway", "egress_only_internet_gateway", "id", { prefix: "eigw" }),
  vpnGateway: kind("a VPN gateway", "vpn_gateway", "id", { prefix: "vgw" }),
  natGateway: kind("a NAT gateway", "nat_gateway", "id", { prefix: "nat" }),
  transitGateway: kind("a transit gateway", "ec2_transit_gateway", "id", { prefix: "tgw" }),
  transitAttachment: kind("a transit gateway's attachment", "ec2_transit_gateway_vpc_attachment", "id"),
  peering: kind("a peering connection", "vpc_peering_connection vpc_peering_connection_accepter", "id", {
    prefix: "pcx",
  }),
  endpoint: kind("a VPC endpoint", "vpc_endpoint", "id", { prefix: "vpce" }),
  networkAcl: kind("a network ACL", "network_acl default_network_acl", "id", { prefix: "acl" }),
  elasticIp: kind("an Elastic IP", "eip", "id", { prefix: "eipalloc" }),
  networkInterface: kind("a network interface", "network_interface", "id", { prefix: "eni" }),
  instance: kind("an instance", "instance", "id", { prefix: "i" }),
  image: kind("an image", "ami ami_copy ami_from_instance", "id", { prefix: "ami" }),
  volume: kind("a volume", "ebs_volume", "id", { prefix: "vol" }),
  keyPair: kind("a key pair", "key_pair", "name", { name: "key_name" }),
  launchTemplate: kind("a launch template", "launch_template", "id", { prefix: "lt" }),
  launchConfiguration: kind("a launch configuration", "launch_configuration", "name"),
  scalingGroup: kind("an Auto Scaling group", "autoscaling_group", "name"),
  balancer: kind("a load balancer", "lb", "arn"),
  classicBalancer: kind("a classic load balancer", "elb", "name"),
  listener: kind("a listener", "lb_listener", "arn"),
  targetGroup: kind("a target group", "lb_target_group", "arn"),
  certificate: kind("a certificate", "acm_certificate", "arn"),
  zone: kind("a hosted zone", "route53_zone", "id"),
  distribution: kind("a distribution", "cloudfront_distribution", "id"),
  cachePolicy: kind("a cache policy", "cloudfront_cache_policy", "id"),
  originControl: kind("an origin access control", "cloudfront_origin_access_control", "id"),
  originIdentity: kind("an origin access identity", "cloudfront_origin_access_identity", "id"),
  webAcl: kind("a web ACL", "wafv2_web_acl", "id"),
  restApi: kind("a REST API", "api_gateway_rest_api", "id"),
  restResource: kind("a REST API's resource", "api_gateway_resource", "id"),
  restDeployment: kind("a REST API's deployment", "api_gateway_deployment", "id"),
  restStage: kind("a REST API's stage", "api_gateway_stage", "id", { name: "stage_name" }),
  httpApi: kind("an HTTP API", "apigatewayv2_api", "id"),
  role: kind("a role", "iam_role iam_service_linked_role", "name"),
  instanceProfile: kind("an instance profile", "iam_instance_profile", "name"),
  policy: kind("a managed policy", "iam_policy", "arn"),
  inlinePolicy: kind("an inline policy", "iam_role_policy", "id"),
  user: kind("a user", "iam_user", "name"),
  group: kind("a group", "iam_group", "name"),
  key: kind("a KMS key", "kms_key kms_replica_key kms_external_key", "id"),
  keyAlias: kind("a KMS alias", "kms_alias", "name"),
  secret: kind("a secret", "secretsmanager_secret", "arn"),
  parameter: kind("a parameter", "ssm_parameter", "name"),
  bucket: kind("a bucket", "s3_bucket", "name", { name: "bucket" }),
  table: kind("a table", "dynamodb_table", "name"),
  queue: kind("a queue", "sqs_queue", "url"),
  topic: kind("a topic", "sns_topic", "arn"),
  stream: kind("a stream", "kinesis_stream", "arn"),
  eventBus: kind("an event bus", "cloudwatch_event_bus", "name"),
  eventRule: kind("an event rule", "cloudwatch_event_rule", "name"),
  logGroup: kind("a log group", "cloudwatch_log_group", "name"),
  function: kind("a function", "lambda_function", "name", { name: "function_name" }),
  layer: kind("a layer", "lambda_layer_version", "arn"),
  stateMachine: kind("a state machine", "sfn_state_machine", "arn"),
  repository: kind("a repository", "ecr_repository", "name"),
  ecsCluster: kind("an ECS cluster", "ecs_cluster", "arn"),
  ecsService: kind("an ECS service", "ecs_service", "arn"),
  taskDefinition: kind("a task definition", "ecs_task_definition", "name", { name: "family" }),
  eksCluster: kind("an EKS cluster", "eks_cluster", "name"),
  database: kind("a database", "db_instance", "id", { name: "identifier" }),
  databaseCluster: kind("a database cluster", "rds_cluster", "name", { name: "cluster_identifier" }),
  databaseSubnets: kind("a database's subnet group", "db_subnet_group", "name"),
  databaseParameters: kind("a database's parameter group", "db_parameter_group", "name"),
  clusterParameters: kind("a cluster's parameter group", "rds_cluster_parameter_group", "name"),
  cacheSubnets: kind("a cache's subnet group", "elasticache_subnet_group", "name"),
  fileSystem: kind("a file system", "efs_file_system", "id"),
  userPool: kind("a user pool", "cognito_user_pool", "id"),
  userPoolClient: kind("a user pool's client", "cognito_user_pool_client", "id"),
} as const satisfies Record<string, Kind>;

export type KindName = keyof typeof KINDS;
