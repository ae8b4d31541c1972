import type { StackRule } from "../../../frame/rule.ts";
import type { Unit } from "../../../frame/unit.ts";
import { keyOf, repeats } from "../../../values/groups.ts";

/** A file system has one mount target in each zone. */
export const mountTargetZones: StackRule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/efs/latest/ug/API_CreateMountTarget.html",
  types: ["aws_efs_mount_target"],
  checkAll(targets, report) {
    const zoneOf = (target: Unit): string | undefined =>
      target.get("subnet_id").target("aws_subnet")?.get("availability_zone").identity;
    for (const [later, first] of repeats(targets, (target) =>
      keyOf(target.get("file_system_id").identity, zoneOf(target)),
    ))
      report(later.get("subnet_id"), `the file system already has a mount target in this zone, ${first.address}`, {
        with: [[first.get("subnet_id"), "the other is here"]],
      });
  },
};
