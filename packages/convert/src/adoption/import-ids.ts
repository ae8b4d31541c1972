// What a provider takes to import an object. For most types it is the `id` in state; these are the common exceptions.

export type Attributes = Readonly<Record<string, unknown>>;

const textOf = (value: unknown): string =>
  typeof value === "string" || typeof value === "number" ? String(value) : "";
const textsOf = (value: unknown): string[] =>
  [value]
    .flat()
    .map(textOf)
    .filter((text) => text !== "");

/** The named attributes that are set, with a separator between them. */
const joined =
  (separator: string, ...names: string[]) =>
  (attributes: Attributes): string =>
    names.flatMap((name) => textsOf(attributes[name])).join(separator);

function securityGroupRule(attributes: Attributes): string {
  const protocol = attributes.protocol === "-1" ? "all" : attributes.protocol;
  const names = ["security_group_id", "type", "protocol", "from_port", "to_port"];
  const sources = ["cidr_blocks", "ipv6_cidr_blocks", "prefix_list_ids", "self", "source_security_group_id"];
  const self = attributes.self === true ? "self" : "";
  const source = attributes.self === true ? "" : attributes.source_security_group_id;
  return joined("_", ...names, ...sources)({ ...attributes, protocol, self, source_security_group_id: source });
}

const IDS = new Map<string, (attributes: Attributes) => string>(
  Object.entries({
    aws_api_gateway_deployment: joined("/", "rest_api_id", "id"),
    aws_api_gateway_integration: joined("/", "rest_api_id", "resource_id", "http_method"),
    aws_api_gateway_method: joined("/", "rest_api_id", "resource_id", "http_method"),
    aws_api_gateway_resource: joined("/", "rest_api_id", "id"),
    aws_api_gateway_stage: joined("/", "rest_api_id", "stage_name"),
    aws_apigatewayv2_integration: joined("/", "api_id", "id"),
    aws_apigatewayv2_route: joined("/", "api_id", "id"),
    aws_apigatewayv2_stage: joined("/", "api_id", "name"),
    aws_appautoscaling_policy: joined("/", "service_namespace", "resource_id", "scalable_dimension", "name"),
    aws_appautoscaling_target: joined("/", "service_namespace", "resource_id", "scalable_dimension"),
    aws_autoscaling_policy: joined("/", "autoscaling_group_name", "name"),
    aws_cloudwatch_event_target: joined("/", "event_bus_name", "rule", "target_id"),
    aws_cognito_user_pool_client: joined("/", "user_pool_id", "id"),
    aws_db_instance: joined("", "identifier"),
    aws_default_route_table: joined("", "vpc_id"),
    aws_ecs_cluster: joined("", "name"),
    aws_ecs_service: ({ cluster, name }) => `${textOf(cluster).split("/").at(-1)}/${textOf(name)}`,
    aws_ecs_task_definition: joined("", "arn"),
    aws_iam_group_policy_attachment: joined("/", "group", "policy_arn"),
    aws_iam_role_policy_attachment: joined("/", "role", "policy_arn"),
    aws_iam_user_group_membership: joined("/", "user", "groups"),
    aws_iam_user_policy_attachment: joined("/", "user", "policy_arn"),
    aws_lambda_alias: joined("/", "function_name", "name"),
    aws_lambda_permission: (attributes) =>
      `${joined(":", "function_name", "qualifier")(attributes)}/${textOf(attributes.statement_id)}`,
    aws_network_acl_rule: (attributes) =>
      `${joined(":", "network_acl_id", "rule_number", "protocol")(attributes)}:${attributes.egress === true}`,
    aws_route: joined(
      "_",
      "route_table_id",
      "destination_cidr_block",
      "destination_ipv6_cidr_block",
      "destination_prefix_list_id",
    ),
    aws_route_table_association: joined("/", "subnet_id", "gateway_id", "route_table_id"),
    aws_s3_object: joined("/", "bucket", "key"),
    aws_security_group_rule: securityGroupRule,
    aws_volume_attachment: joined(":", "device_name", "volume_id", "instance_id"),
    aws_vpc_dhcp_options_association: joined("", "vpc_id"),
    random_id: joined(",", "prefix", "id"),
    random_integer: joined(",", "result", "min", "max", "seed"),
  }),
);

/** Google's IAM resources are imported by their parts with spaces between, and their `id` has slashes there. */
function googleGrant(type: string, { id, role, member, condition }: Attributes): string | undefined {
  if (!/^google_.*_iam_(member|binding)$/.test(type)) return undefined;
  const [resource] = textOf(id).split(`/${textOf(role)}`);
  const titles = [condition]
    .flat()
    .map((part) => (typeof part === "object" && part !== null && "title" in part ? part.title : ""));
  return textsOf([resource, role, member, ...titles]).join(" ");
}

/** These are imported by the very secret that they hold, or without it, or live only in Terraform's state. */
const UNIMPORTABLE =
  /^(random_(password|string|bytes|pet|shuffle)|tls_.*|aws_(iam_(access_key|policy_attachment)|acm_certificate_validation)|google_(service_account_key|storage_bucket_object))$/;

/** Nothing comes back for a type that cannot be imported, or only by a secret. */
export function importId(type: string, attributes: Attributes): string | undefined {
  if (UNIMPORTABLE.test(type)) return undefined;
  return (IDS.get(type)?.(attributes) ?? googleGrant(type, attributes) ?? textOf(attributes.id)) || undefined;
}
