// The attributes of an object that a provider reads back, although another unit has set them.
import { isMap, type Value } from "@ubx/ir";
import type { StoredUnit } from "./stored-units.ts";

/** Whether these units, which all name the object, account for a value or for one element of a list. */
type Accounts = (value: Value, others: readonly StoredUnit[], attribute: string) => boolean;

export interface SetByOthers {
  readonly types: readonly string[];
  readonly attributes: readonly string[];
  /** The types of the units that may set them. */
  readonly by: readonly string[];
  /** `whole`: such a unit owns all of the attribute, and a change by hand is drift of that unit. */
  readonly accounts: "whole" | Accounts;
  /** A unit that has the object's value in this attribute counts too, although it does not name the object. */
  readonly sharing?: string;
}

export const leavesOf = (value: Value): Value[] =>
  typeof value === "object" && value !== null ? Object.values(value).flatMap(leavesOf) : [value];

const isBlank = (value: Value | undefined): boolean => value == null || value === "";
const listOf = (value: Value | undefined): readonly Value[] => (isBlank(value) ? [] : [value ?? null].flat());

/** One unit holds the value, or each of these fields of it that is set. */
function held(...fields: readonly string[]): Accounts {
  return (value, others) => {
    const wanted = (isMap(value) ? fields.map((field) => value[field] ?? null) : [value]).filter(
      (one) => !isBlank(one),
    );
    return (
      wanted.length > 0 && others.some(({ attributes }) => wanted.every((one) => leavesOf(attributes).includes(one)))
    );
  };
}

const counted: Accounts = (value, others) => {
  const targets = ({ attributes: { roles, users, groups } }: StoredUnit): number =>
    [roles, users, groups].flatMap(listOf).length || 1;
  return value === others.reduce((sum, other) => sum + targets(other), 0);
};

const PROTOCOLS: Readonly<Record<string, string>> = { all: "-1", "1": "icmp", "6": "tcp", "17": "udp", "58": "icmpv6" };

function traffic({ protocol, ip_protocol, from_port, to_port }: StoredUnit["attributes"]): string {
  const written = String(protocol ?? ip_protocol).toLowerCase();
  const name = PROTOCOLS[written] ?? written;
  return name === "-1" ? name : `${name} ${from_port ?? 0} ${to_port ?? 0}`;
}

const SOURCES = [
  ...["cidr_blocks", "ipv6_cidr_blocks", "prefix_list_ids", "security_groups", "source_security_group_id"],
  ...["cidr_ipv4", "cidr_ipv6", "prefix_list_id", "referenced_security_group_id"],
];

function sourcesOf(rule: StoredUnit["attributes"]): Value[] {
  const sources = [...SOURCES.flatMap((name) => listOf(rule[name])), ...(rule.self === true ? ["self"] : [])];
  return sources.map((source) => (source === rule.security_group_id ? "self" : source));
}

/** AWS joins the rules for one range of ports into one element, so each of its sources needs a unit. */
const groupRule: Accounts = (rule, others, direction) => {
  if (!isMap(rule)) return false;
  const alike = others.filter(
    ({ type, attributes }) =>
      (attributes.type === direction || type.endsWith(`_${direction}_rule`)) && traffic(attributes) === traffic(rule),
  );
  const allowed = alike.flatMap(({ attributes }) => sourcesOf(attributes));
  return sourcesOf(rule).every((source) => allowed.includes(source));
};

const aclRule: Accounts = (rule, others, direction) =>
  isMap(rule) &&
  others.some(
    ({ attributes }) =>
      attributes.rule_number === rule.rule_no && (attributes.egress === true) === (direction === "egress"),
  );

/** A row from names that are separated by spaces. */
function row(types: string, attributes: string, by: string, accounts: SetByOthers["accounts"] = "whole"): SetByOthers {
  return { types: types.split(" "), attributes: attributes.split(" "), by: by.split(" "), accounts };
}

const BUCKET_PARTS = {
  acceleration_status: "accelerate_configuration",
  "acl grants": "acl",
  cors_rules: "cors_configuration",
  lifecycle_rules: "lifecycle_configuration",
  logging: "logging",
  "object_lock_configuration object_lock_enabled": "object_lock_configuration",
  policy: "policy",
  replication_configuration: "replication_config",
  request_payer: "request_payment_configuration",
  server_side_encryption_configuration: "server_side_encryption_configuration",
  versioning: "versioning",
  "website website_domain website_endpoint": "website_configuration",
};

const GROUPS = "aws_ec2_security_group aws_ec2_default_security_group";
const GROUP_RULES =
  "aws_ec2_security_group_rule aws_vpc_security_group_ingress_rule aws_vpc_security_group_egress_rule";
const TABLES = "aws_ec2_route_table aws_ec2_default_route_table";
const ACLS = "aws_ec2_network_acl aws_ec2_default_network_acl";
const ATTACHMENTS = "aws_iam_role_policy_attachment aws_iam_policy_attachment";
const ADDRESS_USE = "association_id instance network_interface private_dns private_ip";

export const SET_BY_OTHERS: readonly SetByOthers[] = [
  ...Object.entries(BUCKET_PARTS).map(([attributes, part]) =>
    row("aws_s3_bucket", attributes, `aws_s3_bucket_${part}`),
  ),
  row("aws_iam_role", "inline_policies", "aws_iam_role_policy", held("name")),
  row("aws_iam_role", "managed_policy_arns", `${ATTACHMENTS} aws_iam_role_policy_attachments_exclusive`, held()),
  row(
    "aws_iam_policy",
    "attachment_count",
    `${ATTACHMENTS} aws_iam_user_policy_attachment aws_iam_group_policy_attachment`,
    counted,
  ),
  row(GROUPS, "ingress egress", GROUP_RULES, groupRule),
  row(TABLES, "routes", "aws_ec2_route", held("cidr_block", "ipv6_cidr_block", "destination_prefix_list_id")),
  row(TABLES, "propagating_vgws", "aws_ec2_vpn_gateway_route_propagation", held()),
  row(ACLS, "ingress egress", "aws_ec2_network_acl_rule", aclRule),
  row("aws_ec2_network_acl", "subnet_ids", "aws_ec2_network_acl_association", held()),
  // AWS puts each new subnet under the default ACL of its VPC.
  {
    ...row("aws_ec2_default_network_acl", "subnet_ids", "aws_ec2_network_acl_association aws_ec2_subnet", held()),
    sharing: "vpc_id",
  },
  row("aws_ec2_vpc", "dhcp_options_id", "aws_ec2_vpc_dhcp_options_association", held()),
  row("aws_ec2_vpc", "main_route_table_id default_route_table_id", "aws_ec2_main_route_table_association", held()),
  row("aws_ec2_internet_gateway", "vpc_id", "aws_ec2_internet_gateway_attachment", held()),
  row("aws_ec2_eip", ADDRESS_USE, "aws_ec2_eip_association aws_ec2_nat_gateway"),
  row("aws_ec2_instance", "public_ip public_dns associate_public_ip_address", "aws_ec2_eip aws_ec2_eip_association"),
  row("aws_ec2_instance", "ebs_block_devices", "aws_ec2_volume_attachment", held("volume_id")),
  row("aws_ec2_vpc_endpoint", "route_table_ids", "aws_ec2_vpc_endpoint_route_table_association", held()),
  row("aws_ec2_vpc_endpoint", "subnet_ids", "aws_ec2_vpc_endpoint_subnet_association", held()),
  row("aws_ec2_vpc_endpoint", "policy", "aws_ec2_vpc_endpoint_policy"),
  row(
    "aws_autoscaling_group",
    "target_group_arns load_balancers traffic_sources",
    "aws_autoscaling_attachment aws_autoscaling_traffic_source_attachment",
    held("identifier"),
  ),
  row(
    "aws_lb_target_group aws_alb_target_group",
    "load_balancer_arns",
    "aws_lb_listener aws_alb_listener aws_lb_listener_rule aws_alb_listener_rule",
    (arn, others) =>
      // A listener's ARN begins as its load balancer's does.
      others.some(({ attributes }) =>
        String(attributes.arn)
          .replace(/:listener(-rule)?\//, ":loadbalancer/")
          .startsWith(`${String(arn)}/`),
      ),
  ),
  row("aws_sqs_queue", "policy", "aws_sqs_queue_policy"),
  row("aws_sqs_queue", "redrive_policy", "aws_sqs_redrive_policy"),
  row("aws_sqs_queue", "redrive_allow_policy", "aws_sqs_redrive_allow_policy"),
  row("aws_sns_topic", "policy", "aws_sns_topic_policy"),
  row("aws_kms_key", "policy", "aws_kms_key_policy"),
  row("aws_secretsmanager_secret", "policy", "aws_secretsmanager_secret_policy"),
  row("aws_apigateway_rest_api", "policy", "aws_apigateway_rest_api_policy"),
  row("aws_rds_cluster", "cluster_members", "aws_rds_cluster_instance", held()),
  row("aws_rds_cluster", "iam_roles", "aws_rds_cluster_role_association", held()),
  row("aws_efs_file_system", "number_of_mount_targets", "aws_efs_mount_target", counted),
  row("aws_route53_zone", "vpcs", "aws_route53_zone_association", held("vpc_id")),
  row("aws_acm_certificate", "status not_after not_before", "aws_acm_certificate_validation"),
  row("azure_network_virtual_network", "subnets", "azure_network_subnet", held("id")),
  row("azure_network_network_security_group", "security_rules", "azure_network_network_security_rule", held("name")),
  row("azure_network_route_table", "routes", "azure_network_route", held("name")),
  row("azure_network_route_table", "subnets", "azure_network_subnet_route_table_association", held()),
  row("azure_keyvault_key_vault", "access_policies", "azure_keyvault_access_policy", held("object_id")),
  row("azure_storage_account", "network_rules", "azure_storage_account_network_rules"),
  row("gcp_compute_instance", "attached_disks", "gcp_compute_attached_disk", held("device_name")),
  row("gcp_container_cluster", "node_pools", "gcp_container_node_pool", held("name")),
];

const GRANT_ACCESS =
  /^(policy|inline_policies|managed_policy_arns|access_policies|ingress|egress|security_rules|routes)$/;

/** Those that decide who may reach an object. What a person adds to one is drift, even to an engine that compares only inputs. */
export const WATCHED: readonly string[] = SET_BY_OTHERS.flatMap(({ types, attributes }) =>
  types.flatMap((type) => attributes.filter((name) => GRANT_ACCESS.test(name)).map((name) => `${type}.${name}`)),
);
