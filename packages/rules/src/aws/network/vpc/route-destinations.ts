import type { Attribute } from "../../../frame/attribute.ts";
import type { StackRule } from "../../../frame/rule.ts";
import { keyOf, reportRepeats } from "../../../values/groups.ts";
import { isGiven } from "../../../values/presence.ts";

/** A table has one route to each destination, and its routes are either inline or standalone. */
export const routeDestinations: StackRule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/vpc/latest/userguide/route-tables-priority.html",
  types: ["aws_route_table", "aws_route"],
  checkAll(_units, report, stack) {
    const routes = stack.unitsOf("aws_route");
    const inline = stack.unitsOf("aws_route_table").flatMap((table) => table.all("route.cidr_block"));
    const destinations = [...inline, ...routes.map((route) => route.get("destination_cidr_block"))].filter(isGiven);
    const tableOf = ({ unit }: Attribute): string | undefined =>
      unit.is("aws_route")
        ? (unit.get("route_table_id").target("aws_route_table")?.address ?? unit.get("route_table_id").identity)
        : unit.address;
    reportRepeats(
      report,
      destinations,
      (destination) => keyOf(tableOf(destination), destination.identity),
      (later, first) => `${first} is a route to ${later.shown} in the same table`,
    );
    for (const route of routes) {
      const others = route.get("route_table_id").target("aws_route_table")?.get("route");
      if (others?.count && !others.isIgnored)
        report(
          route.get("route_table_id"),
          `${others.unit.address} lists its own routes, so it will remove this one at a later apply`,
          { likely: true, with: [[others, "its routes are here"]], help: "write all of the table's routes in one way" },
        );
    }
  },
};
