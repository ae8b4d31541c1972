import type { StackRule } from "../../../frame/rule.ts";
import { keyOf, reportRepeats } from "../../../values/groups.ts";
import { isWithin, rangeOf } from "../../../values/ranges.ts";

/** A fixed private address lies in its subnet, and is none of the five that AWS keeps. */
export const privateAddress: StackRule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/vpc/latest/userguide/subnet-sizing.html",
  types: ["aws_instance", "aws_network_interface", "aws_nat_gateway", "aws_efs_mount_target"],
  checkAll(units, report) {
    const addresses = units.flatMap((unit) =>
      unit.all(
        unit.is("aws_network_interface")
          ? "private_ips"
          : unit.is("aws_efs_mount_target")
            ? "ip_address"
            : "private_ip",
      ),
    );
    for (const address of addresses) {
      const block = address.unit.get("subnet_id").target("aws_subnet")?.get("cidr_block");
      const [own, range] = [rangeOf(address), block && rangeOf(block)];
      if (!block || !own || !range || (own.first > range.first + 3 && own.last < range.last)) continue;
      const problem = isWithin(own, range) ? "is reserved by AWS in" : "lies outside";
      report(address, `the address ${address.shown} ${problem} its subnet, ${block.followed.shown}`, {
        with: [[block, "the subnet's range is here"]],
      });
    }
    reportRepeats(
      report,
      addresses,
      (address) => keyOf(address.unit.get("subnet_id").identity, address.text || undefined),
      (later, first) => `${first} has the address ${later.shown} too`,
    );
  },
};
