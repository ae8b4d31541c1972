import type { StackRule } from "../../../frame/rule.ts";
import { reportRepeats } from "../../../values/groups.ts";
import { isGiven } from "../../../values/presence.ts";

const ATTACHMENTS: Readonly<Record<string, readonly [attribute: string, limit: string]>> = {
  aws_route_table_association: ["subnet_id", "a subnet has one route table"],
  aws_network_acl_association: ["subnet_id", "a subnet has one network ACL"],
  aws_internet_gateway: ["vpc_id", "a VPC has one internet gateway"],
  aws_nat_gateway: ["allocation_id", "an Elastic IP serves one NAT gateway"],
  aws_wafv2_web_acl_association: ["resource_arn", "a resource has one web ACL"],
};

/** Some things can be attached only once. */
export const oneAttachment: StackRule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/vpc/latest/userguide/amazon-vpc-limits.html",
  types: Object.keys(ATTACHMENTS),
  checkAll(_units, report, stack) {
    for (const [type, [name, limit]] of Object.entries(ATTACHMENTS)) {
      const attachments = stack.unitsOf(type).filter((unit) => isGiven(unit.get(name)));
      // To associate a subnet again with the table that it has is no error, and the others replace the earlier one in silence.
      const likely = type.endsWith("_association");
      reportRepeats(
        report,
        attachments.map((unit) => unit.get(name)),
        ({ identity }) => identity,
        (_, first) => `${limit}, and ${first} names the same one`,
        { likely },
      );
    }
  },
};
