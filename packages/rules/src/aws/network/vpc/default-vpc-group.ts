import type { Rule } from "../../../frame/rule.ts";

/** A security group without a VPC is made in the default one, so it cannot serve another. */
export const defaultVpcGroup: Rule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AWSEC2/latest/APIReference/API_CreateSecurityGroup.html",
  types: ["aws_instance", "aws_lb"],
  check(unit, report) {
    const isInstance = unit.is("aws_instance");
    const [subnet] = unit.all(isInstance ? "subnet_id" : "subnets");
    if (!subnet?.target("aws_subnet")?.get("vpc_id").target("aws_vpc")) return;
    for (const id of unit.all(isInstance ? "vpc_security_group_ids" : "security_groups")) {
      const group = id.target("aws_security_group");
      if (group?.get("vpc_id").isUnset && !group.isAdopted)
        report(id, `${group.address} has no vpc_id, so it is in the default VPC, and the subnet is not`, {
          with: [[group.get("vpc_id"), "set vpc_id here"]],
        });
    }
  },
};
