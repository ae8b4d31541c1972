import type { StackRule } from "../../../frame/rule.ts";
import { groupBy } from "../../../values/groups.ts";
import { isOutsideAll } from "../../../values/ranges.ts";

/** A subnet lies within one of its VPC's ranges. */
export const subnetRange: StackRule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/vpc/latest/userguide/subnet-sizing.html",
  types: ["aws_subnet"],
  checkAll(subnets, report, stack) {
    const extras = groupBy(
      stack.unitsOf("aws_vpc_ipv4_cidr_block_association"),
      (extra) => extra.get("vpc_id").target("aws_vpc") ?? "another",
    );
    if (!stack.isComplete || extras.has("another")) return;
    for (const subnet of subnets) {
      const [range, vpc] = [subnet.get("cidr_block"), subnet.get("vpc_id").target("aws_vpc")];
      if (!vpc) continue;
      const own = vpc.get("cidr_block");
      const others = (extras.get(vpc) ?? []).map((extra) => extra.get("cidr_block"));
      if (isOutsideAll(range, [own, ...others]))
        report(range, `the subnet's range ${range.followed.shown} lies outside its VPC's, ${own.followed.shown}`, {
          with: [[own, "the VPC's range is here"]],
          likely: vpc.isAdopted,
        });
    }
  },
};
