import type { Rule } from "../../../frame/rule.ts";
import { pick } from "../../../values/presence.ts";
import { overlaps } from "../../../values/ranges.ts";

/** Peered VPCs do not overlap. */
export const peeringRanges: Rule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/vpc/latest/peering/vpc-peering-basics.html",
  types: ["aws_vpc_peering_connection"],
  check(peering, report) {
    const ranges = pick(peering, "vpc_id", "peer_vpc_id").flatMap(
      (id) => id.target("aws_vpc")?.get("cidr_block") ?? [],
    );
    for (const [one, other] of overlaps(ranges))
      report(
        peering.get("peer_vpc_id"),
        `VPCs whose ranges overlap cannot be peered: ${other.followed.shown} and ${one.followed.shown}`,
        { with: ranges.map((range) => [range, "a range is here"]) },
      );
  },
};
