import type { Attribute } from "../../../frame/attribute.ts";
import type { StackRule } from "../../../frame/rule.ts";
import type { Unit } from "../../../frame/unit.ts";
import { groupBy } from "../../../values/groups.ts";
import { forType } from "../../../values/by-type.ts";

/** The attributes of each type that name a VPC, or something in one. */
const MEMBERS: Readonly<Record<string, readonly string[]>> = {
  aws_instance: ["subnet_id", "vpc_security_group_ids"],
  aws_network_interface: ["subnet_id", "security_groups"],
  aws_efs_mount_target: ["subnet_id", "security_groups"],
  aws_lb: ["subnets", "subnet_mapping.subnet_id", "security_groups"],
  aws_ecs_service: ["network_configuration.subnets", "network_configuration.security_groups"],
  aws_lambda_function: ["vpc_config.subnet_ids", "vpc_config.security_group_ids"],
  aws_eks_cluster: ["vpc_config.subnet_ids", "vpc_config.security_group_ids"],
  aws_vpc_endpoint: ["vpc_id", "subnet_ids", "security_group_ids", "route_table_ids"],
  aws_route_table_association: ["route_table_id", "subnet_id", "gateway_id"],
  aws_route: ["route_table_id", "gateway_id", "nat_gateway_id"],
  aws_route_table: ["vpc_id", "route.gateway_id", "route.nat_gateway_id"],
  aws_network_acl: ["vpc_id", "subnet_ids"],
  aws_db_subnet_group: ["subnet_ids"],
  aws_db_instance: ["db_subnet_group_name", "vpc_security_group_ids"],
  aws_rds_cluster: ["db_subnet_group_name", "vpc_security_group_ids"],
  aws_elasticache_subnet_group: ["subnet_ids"],
  aws_autoscaling_group: ["vpc_zone_identifier", "target_group_arns"],
  aws_lb_listener: ["load_balancer_arn", "default_action.target_group_arn"],
  aws_ec2_transit_gateway_vpc_attachment: ["vpc_id", "subnet_ids"],
};

const WAYS_TO_A_VPC = ["vpc_id", "subnet_id", "subnet_ids", "subnets"];

function vpcOf(member: Attribute): Unit | undefined {
  const unit = member.reference?.unit;
  if (unit?.type.kind !== "resource" || unit.is("aws_vpc")) return member.target("aws_vpc");
  const [next] = WAYS_TO_A_VPC.flatMap((name) => (unit.has(name) ? unit.all(name) : []));
  return next && vpcOf(next);
}

/** What one resource joins together is all in one VPC. */
export const sameVpc: StackRule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AWSEC2/latest/APIReference/errors-overview.html",
  types: Object.keys(MEMBERS),
  checkAll(units, report, stack) {
    // Such an association lends a security group to another VPC.
    if (stack.byType.has("aws_vpc_security_group_vpc_association")) return;
    for (const unit of units) {
      const members = (forType(MEMBERS, unit) ?? []).flatMap((path) => unit.all(path));
      const [first, other] = groupBy(members, vpcOf);
      const [[here], [there]] = [first?.[1] ?? [], other?.[1] ?? []];
      if (here && there)
        report(there, `${there.label} is in ${other?.[0].address}, and ${here.label} is in ${first?.[0].address}`, {
          with: [[here, "this is in another VPC"]],
        });
    }
  },
};
