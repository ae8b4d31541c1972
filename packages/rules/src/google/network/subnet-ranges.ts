import type { StackRule } from "../../frame/rule.ts";
import type { Unit } from "../../frame/unit.ts";
import { groupBy, keyOf } from "../../values/groups.ts";
import { overlaps, rangeOf } from "../../values/ranges.ts";

const AUTOMATIC = { first: 0x0a800000, last: 0x0affffff };

/** The ranges of a network do not overlap each other, nor those that Google makes in auto mode. */
export const subnetRanges: StackRule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://cloud.google.com/vpc/docs/subnets#valid-ranges",
  types: ["google_compute_subnetwork"],
  checkAll(subnets, report) {
    const networkOf = (subnet: Unit): Unit | string | undefined =>
      subnet.get("network").target("google_compute_network") ??
      keyOf(subnet.account, subnet.get("project").or(""), subnet.get("network").text);
    for (const [network, members] of groupBy(subnets, networkOf)) {
      const ranges = members.flatMap((subnet) => [
        subnet.get("ip_cidr_range"),
        ...subnet.all("secondary_ip_range.ip_cidr_range"),
      ]);
      for (const [later, earlier] of overlaps(ranges))
        report(
          later,
          `the range ${later.followed.shown} overlaps ${earlier.followed.shown} of ${earlier.unit.address}`,
          { with: [[earlier, "the other range is here"]] },
        );
      const mode = typeof network === "string" ? undefined : network.get("auto_create_subnetworks");
      for (const range of ranges) {
        const { first = 0, last = 0, prefixLength = 0 } = rangeOf(range) ?? {};
        if (prefixLength > 29)
          report(range, `a subnet's range must be /29 or larger, and ${range.shown} is not`, { code: "invalid-value" });
        if (mode?.or(true) === true && first <= AUTOMATIC.last && last >= AUTOMATIC.first)
          report(
            range,
            `${range.shown} overlaps 10.128.0.0/9, which a network in auto mode keeps for its own subnets`,
            { with: [[mode, "set auto_create_subnetworks = false here"]] },
          );
      }
    }
  },
};
