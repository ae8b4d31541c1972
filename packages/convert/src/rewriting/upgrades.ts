// Pulumi's AWS package follows a recent version of Terraform's provider. A configuration for an earlier one may set
// attributes that have since been replaced, as that provider's upgrade guides for versions 5 and 6 describe.
import type { Attribute, BodyItem } from "@ubx/parser";
import type { RewriteContext } from "./context.ts";
import { rewriteExpression } from "./expressions.ts";

/** What takes the attribute's place, with `VALUE` for its value. It is null for one that no longer has any effect. */
type Upgrade = string | null;

const retired = (types: readonly string[], names: readonly string[]): [string, Upgrade][] =>
  types.flatMap((type) => names.map((name): [string, Upgrade] => [`${type}.${name}`, null]));

const PEERING = ["", "_accepter", "_options"].flatMap((kind) =>
  ["accepter", "requester"].map((side) => `aws_vpc_peering_connection${kind}.${side}`),
);

const UPGRADES: ReadonlyMap<string, Upgrade> = new Map([
  ...Object.entries({
    "aws_autoscaling_attachment.alb_target_group_arn": "lb_target_group_arn = VALUE",
    "aws_db_instance.name": "db_name = VALUE",
    // Every address is in a VPC now, whatever the value was.
    "aws_eip.vpc": 'domain = "vpc"',
    "aws_elasticache_replication_group.availability_zones": "preferred_cache_cluster_azs = VALUE",
    "aws_elasticache_replication_group.number_cache_clusters": "num_cache_clusters = VALUE",
    "aws_elasticache_replication_group.replication_group_description": "description = VALUE",
    "aws_msk_cluster.broker_node_group_info.ebs_volume_size":
      "storage_info {\nebs_storage_info {\nvolume_size = VALUE\n}\n}",
    "data.aws_iam_policy_document.override_json": "override_policy_documents = compact([VALUE])",
    "data.aws_iam_policy_document.source_json": "source_policy_documents = compact([VALUE])",
    "provider.aws.s3_force_path_style": "s3_use_path_style = VALUE",
    "provider.aws.shared_credentials_file": "shared_credentials_files = compact([VALUE])",
  }),
  // These were for EC2-Classic, which AWS has shut down.
  ...retired(["aws_vpc", "aws_default_vpc"], ["enable_classiclink", "enable_classiclink_dns_support"]),
  ...retired(["aws_launch_configuration"], ["vpc_classic_link_id", "vpc_classic_link_security_groups"]),
  ...retired(PEERING, ["allow_classic_link_to_remote_vpc", "allow_vpc_to_remote_classic_link"]),
  ...retired(["provider.aws"], ["skip_get_ec2_platforms"]),
]);

const GUIDES =
  "the configuration is for an earlier provider than Pulumi's, so read its upgrade guides too, or keep that version with --engine opentofu";

/** It says whether the attribute, which is one of `items`, has been rewritten. */
export function upgradeAttribute(item: Attribute, items: readonly BodyItem[], context: RewriteContext): boolean {
  const { draft, session, schemaPath } = context;
  const { name } = item.name;
  // On OpenTofu the configuration chooses the version, so an attribute that it lacks is a mistake.
  const upgrade = session.engine === "pulumi" ? UPGRADES.get(`${schemaPath}.${name}`) : undefined;
  if (upgrade === undefined) return false;
  if (upgrade === null) {
    draft.setAside(item.span, `${name} was for EC2-Classic, and is left out: ${GUIDES}`);
    return true;
  }
  const [successor] = upgrade.split(" ");
  if (items.some((other) => other.name.name === successor)) return false;
  const [before = "", after] = upgrade.split("VALUE");
  if (after === undefined) draft.replace(item.span, before);
  else {
    const isHeredoc = draft.text.startsWith("<<", item.value.span.start);
    draft.unwrap(item.span, item.value.span, before, isHeredoc && after ? `\n${after}` : after);
    rewriteExpression(item.value, context);
  }
  draft.note(item.span, `${name} is now ${successor}: ${GUIDES}`);
  return true;
}
