import type { Rule } from "../../../frame/rule.ts";
import { isGiven, pick } from "../../../values/presence.ts";
import { isWithin, rangeOf } from "../../../values/ranges.ts";

/** What lies within a VPC cannot be routed to its internet gateway, or to a peer. */
export const localRoute: Rule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/vpc/latest/userguide/subnet-route-tables.html",
  types: ["aws_route_table", "aws_route"],
  check(unit, report) {
    const isInline = unit.is("aws_route_table");
    const table = isInline ? unit : unit.get("route_table_id").target("aws_route_table");
    const own = table?.get("vpc_id").target("aws_vpc")?.get("cidr_block");
    for (const route of isInline ? unit.all("route") : [unit]) {
      const destination = route.get(isInline ? "cidr_block" : "destination_cidr_block");
      const leaves =
        route.get("gateway_id").target("aws_internet_gateway") ??
        pick(route, "vpc_peering_connection_id", "transit_gateway_id").find(isGiven);
      const [inner, outer] = [rangeOf(destination), own && rangeOf(own)];
      if (leaves && own && inner && outer && isWithin(inner, outer))
        report(destination, `${destination.followed.shown} lies within the VPC, so it cannot be routed out of it`, {
          with: [[own, "the VPC's range is here"]],
        });
    }
  },
};
