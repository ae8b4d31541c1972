import type { StackRule } from "../../../frame/rule.ts";
import { groupBy } from "../../../values/groups.ts";
import { overlaps } from "../../../values/ranges.ts";

/** The subnets of a VPC do not overlap. */
export const subnetOverlap: StackRule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/vpc/latest/userguide/subnet-sizing.html",
  types: ["aws_subnet"],
  checkAll(subnets, report) {
    for (const neighbours of groupBy(subnets, (subnet) => subnet.get("vpc_id").identity).values())
      for (const [later, earlier] of overlaps(neighbours.map((subnet) => subnet.get("cidr_block"))))
        report(
          later,
          `the range ${later.followed.shown} overlaps ${earlier.followed.shown} of ${earlier.unit.address}`,
          { with: [[earlier, "the other range is here"]] },
        );
  },
};
