import type { Rule } from "../../../frame/rule.ts";

/** An instance is in the zone of its subnet, and a volume is attached in its own zone. */
export const instanceZone: Rule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AWSEC2/latest/APIReference/API_RunInstances.html",
  types: ["aws_instance", "aws_volume_attachment"],
  check(unit, report) {
    const isInstance = unit.is("aws_instance");
    const instance = isInstance ? unit : unit.get("instance_id").target("aws_instance");
    const own = instance?.get("availability_zone").followed;
    const ofSubnet = instance?.get("subnet_id").target("aws_subnet")?.get("availability_zone").followed;
    const [zone, other] = isInstance
      ? [own, ofSubnet]
      : [unit.get("volume_id").target("aws_ebs_volume")?.get("availability_zone").followed, own?.text ? own : ofSubnet];
    if (!zone?.text || !other?.text || zone.text === other.text) return;
    if (isInstance)
      report(unit.get("availability_zone"), `the instance is in ${zone.text}, and its subnet is in ${other.text}`, {
        with: [[other, "the subnet's zone is here"]],
      });
    else
      report(unit.get("volume_id"), `the volume is in ${zone.text}, and the instance is in ${other.text}`, {
        with: [
          [zone, "the volume's zone is here"],
          [other, "the instance's zone is here"],
        ],
      });
  },
};
