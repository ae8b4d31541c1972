import type { Attribute } from "../../../frame/attribute.ts";
import type { Rule } from "../../../frame/rule.ts";
import { repeats } from "../../../values/groups.ts";

/** A load balancer has one subnet in each of its zones, and an application load balancer has at least two. */
export const balancerSubnets: Rule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/elasticloadbalancing/latest/APIReference/API_CreateLoadBalancer.html",
  types: ["aws_lb"],
  check(balancer, report) {
    const subnets = balancer.get("subnets");
    const ids = [...subnets.items, ...balancer.all("subnet_mapping.subnet_id")];
    const [only] = ids;
    const subnet = only?.target("aws_subnet");
    // In a Local Zone or on an Outpost, one is enough.
    const isOrdinary =
      subnet?.get("outpost_arn").isUnset === true &&
      /^[a-z-]+\d[a-z]$/.test(subnet.get("availability_zone").or("us-east-1a") ?? "");
    if (only && subnets.count === 1 && balancer.get("load_balancer_type").or("application") === "application")
      report(subnets, "an application load balancer needs subnets in at least two availability zones", {
        likely: !isOrdinary,
      });
    const zoneOf = (id: Attribute): string | undefined => id.target("aws_subnet")?.get("availability_zone").identity;
    for (const [later, first] of repeats(ids, zoneOf))
      if (later.identity !== first.identity)
        report(
          later,
          `${later.shown} is in the same availability zone as ${first.shown}, and a load balancer has one subnet in each`,
        );
  },
};
