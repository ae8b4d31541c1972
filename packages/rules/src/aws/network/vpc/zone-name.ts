import type { Rule } from "../../../frame/rule.ts";
import { regionOf } from "./region.ts";

const REGION = /^[a-z]{2}(-[a-z]+)+-\d$/;
const ZONE = /^([a-z]{2}(?:-[a-z]+)+-\d)[a-z]$/;

/** An availability zone is its region's name and a letter. */
export const zoneName: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/using-regions-availability-zones.html",
  types: [
    "aws_subnet",
    "aws_instance",
    "aws_ebs_volume",
    "aws_db_instance",
    "aws_rds_cluster",
    "aws_rds_cluster_instance",
    "aws_elasticache_cluster",
    "aws_autoscaling_group",
    "aws_elb",
    "aws_redshift_cluster",
  ],
  check(unit, report) {
    const region = regionOf(unit);
    for (const zone of ["availability_zone", "availability_zones"].flatMap((name) =>
      unit.has(name) ? unit.all(name) : [],
    )) {
      const text = zone.text ?? "";
      const [, itsRegion] = ZONE.exec(text) ?? [];
      if (REGION.test(text))
        report(zone, `${zone.shown} is a region, and not an availability zone`, { meant: `${text}a` });
      else if (/^[a-z]{3,5}\d-az\d$/.test(text) && unit.is("aws_subnet"))
        report(zone, `${zone.shown} is a zone's id, and not its name`, { help: "set availability_zone_id instead" });
      else if (itsRegion && region.text && itsRegion !== region.text)
        report(zone, `the zone ${zone.shown} is not in the region ${region.shown}`, {
          with: [[region, "the region is set here"]],
        });
    }
  },
};
