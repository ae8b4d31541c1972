import type { Rule } from "../../../frame/rule.ts";
import { isBlank, needs } from "../../../values/presence.ts";

/** A cluster has subnets in two zones, and an endpoint that can be reached. */
export const clusterNetwork: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/eks/latest/APIReference/API_CreateCluster.html",
  types: ["aws_eks_cluster"],
  check(cluster, report) {
    const [subnets, open, inner] = [
      cluster.get("vpc_config.subnet_ids"),
      cluster.get("vpc_config.endpoint_public_access"),
      cluster.get("vpc_config.endpoint_private_access"),
    ];
    const zones = new Set(subnets.items.map((id) => id.target("aws_subnet")?.get("availability_zone").identity));
    if (
      subnets.count !== undefined &&
      (subnets.count < 2 || (zones.size === 1 && !zones.has(undefined))) &&
      isBlank(cluster.get("outpost_config"))
    )
      report(subnets, "a cluster needs subnets in at least two availability zones");
    if (open.bool === false) needs(report, [open, "a cluster without a public endpoint"], [inner]);
    for (const range of open.bool === false ? [] : cluster.all("vpc_config.public_access_cidrs"))
      if (/^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/.test(range.text ?? ""))
        report(range, `${range.shown} is a private range, which cannot reach the public endpoint`, {
          code: "invalid-value",
        });
  },
};
