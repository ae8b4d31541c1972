import type { Rule } from "../../../frame/rule.ts";

/** A search domain has one subnet for each of its zones, and at least two nodes if it has several zones. */
export const searchZones: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/opensearch-service/latest/developerguide/managedomains-multiaz.html",
  types: ["aws_opensearch_domain", "aws_elasticsearch_domain"],
  check(domain, report) {
    const [aware, nodes, subnets] = [
      domain.get("cluster_config.zone_awareness_enabled"),
      domain.get("cluster_config.instance_count"),
      domain.get("vpc_options.subnet_ids"),
    ];
    const isAware = aware.or(false);
    const zones = isAware
      ? domain.get("cluster_config.zone_awareness_config.availability_zone_count").or(2)
      : isAware === false
        ? 1
        : undefined;
    if (zones === undefined || domain.isAdopted) return;
    if (subnets.count && subnets.count !== zones)
      report(
        subnets,
        `a domain in ${zones} ${zones === 1 ? "zone" : "zones"} needs as many subnets, and has ${subnets.count}`,
        { with: [[aware, "this decides the zones"]] },
      );
    const count = nodes.or(1);
    if (isAware && count !== undefined && (count < 2 || (zones === 2 && count % 2 === 1)))
      report(nodes, `a domain in ${zones} zones cannot have ${count} data ${count === 1 ? "node" : "nodes"}`, {
        with: [[aware, "because of this"]],
        likely: count > 1,
      });
  },
};
