import type { Rule } from "../../../frame/rule.ts";
import { isBlank, isGiven, pick } from "../../../values/presence.ts";

const TARGETS = [
  "carrier_gateway_id",
  "core_network_arn",
  "egress_only_gateway_id",
  "gateway_id",
  "local_gateway_id",
  "nat_gateway_id",
  "network_interface_id",
  "odb_network_arn",
  "transit_gateway_id",
  "vpc_endpoint_id",
  "vpc_peering_connection_id",
];
const DESTINATIONS = ["cidr_block", "ipv6_cidr_block", "destination_prefix_list_id"];

/** A route inside a route table has one destination and one target. */
export const routeTarget: Rule = {
  code: "invalid-combination",
  refusedBy: "provider",
  docs: "https://docs.aws.amazon.com/AWSEC2/latest/APIReference/API_CreateRoute.html",
  types: ["aws_route_table"],
  check(table, report) {
    for (const route of table.all("route"))
      for (const [noun, names] of [
        ["target", TARGETS],
        ["destination", DESTINATIONS],
      ] as const) {
        const members = pick(route, ...names.filter((name) => route.has(name)));
        const [first, second] = members.filter(isGiven);
        if (first && second)
          report(second, `a route has one ${noun}, and this one has ${first.label} and ${second.label}`);
        else if (members.every(isBlank))
          report(route, `a route needs a ${noun}, such as ${noun === "target" ? "gateway_id" : "cidr_block"}`);
      }
  },
};
