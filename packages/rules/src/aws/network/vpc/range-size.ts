import type { Rule } from "../../../frame/rule.ts";
import { isBlank, needs } from "../../../values/presence.ts";
import { parseRange } from "../../../values/ranges.ts";

/** A VPC and a subnet each need a range, which is from /16 to /28. */
export const rangeSize: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/vpc/latest/userguide/subnet-sizing.html",
  types: ["aws_vpc", "aws_subnet"],
  check(unit, report) {
    const range = unit.get("cidr_block");
    const subject = unit.is("aws_vpc") ? "a VPC" : "a subnet";
    const { prefixLength = 24 } = parseRange(range.text?.includes("/") ? range.text : undefined) ?? {};
    if (prefixLength < 16 || prefixLength > 28)
      report(range, `${subject} must be from /16 to /28, and ${range.shown} is not`);
    if (isBlank(unit.get("ipv4_ipam_pool_id")) && (unit.is("aws_vpc") || isBlank(unit.get("ipv6_native"))))
      needs(report, [unit, subject], [range], { code: "invalid-combination", likely: unit.isAdopted });
  },
};
