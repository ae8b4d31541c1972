import type { Rule } from "../../../frame/rule.ts";

/** A database's subnet group covers at least two zones. */
export const subnetGroupZones: Rule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_CreateDBSubnetGroup.html",
  types: ["aws_db_subnet_group", "aws_docdb_subnet_group", "aws_neptune_subnet_group"],
  check(group, report) {
    const subnets = group.get("subnet_ids");
    const zones = subnets.items.map((id) => id.target("aws_subnet")?.get("availability_zone"));
    const names = new Set(zones.map((zone) => zone?.identity));
    // A group in a Local Zone or on an Outpost may have one subnet.
    if (subnets.count === 0 || subnets.count === 1)
      report(
        subnets,
        `a subnet group needs subnets in at least two availability zones, and has ${subnets.count === 0 ? "none" : "one subnet"}`,
        { likely: subnets.count === 1 },
      );
    else if (subnets.count && names.size === 1 && !names.has(undefined))
      report(subnets, "a subnet group needs subnets in at least two availability zones, and these are all in one", {
        with: zones.flatMap((zone) => (zone ? [[zone, "the zone is here"] as const] : [])).slice(0, 3),
      });
  },
};
