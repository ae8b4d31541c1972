import type { Rule } from "../../../frame/rule.ts";

/** An alias names its target's own hosted zone, and is an address record. */
export const aliasTarget: Rule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/Route53/latest/APIReference/API_AliasTarget.html",
  types: ["aws_route53_record"],
  check(record, report) {
    for (const alias of record.all("alias")) {
      const target = alias.get("name").target("aws_lb", "aws_elb", "aws_cloudfront_distribution");
      if (!target) continue;
      const [zone, type, health] = [alias.get("zone_id"), record.get("type"), alias.get("evaluate_target_health")];
      const isDistribution = target.is("aws_cloudfront_distribution");
      if (zone.target("aws_route53_zone", "data.aws_route53_zone"))
        report(zone, `${zone.label} must be the zone of the alias's target, and not the record's`, {
          code: "wrong-reference",
          help: `write ~${target.address}.${isDistribution ? "hosted_zone_id" : "zone_id"}`,
        });
      if (type.text === "CNAME")
        report(type, "an alias to a load balancer or a distribution cannot be a CNAME", { meant: "A" });
      if (isDistribution && health.bool === true)
        report(health, "an alias to a distribution cannot evaluate its health", { likely: true });
    }
  },
};
