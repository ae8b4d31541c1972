import type { StackRule } from "../../../frame/rule.ts";
import { keyOf, repeats } from "../../../values/groups.ts";

/** Each of an instance's volumes has a device name of its own. */
export const deviceNames: StackRule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/device_naming.html",
  types: ["aws_volume_attachment"],
  checkAll(attachments, report) {
    for (const [later, first] of repeats(attachments, (unit) =>
      keyOf(unit.get("instance_id").identity, unit.get("device_name").identity),
    ))
      report(later.get("device_name"), `${first.address} attaches a volume as ${later.get("device_name").shown} too`, {
        with: [[first.get("device_name"), "the other is here"]],
      });
  },
};
