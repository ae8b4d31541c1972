import type { Rule } from "../../../frame/rule.ts";
import { excludes, isGiven, needs, pick } from "../../../values/presence.ts";
import { architectureOf } from "../ec2/architecture.ts";

/** A node group's image fits its processors, and a launch template takes over its disk and its SSH key. */
export const nodeGroup: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/eks/latest/APIReference/API_CreateNodegroup.html",
  types: ["aws_eks_node_group"],
  check(group, report) {
    const [template, image, types] = [group.get("launch_template"), group.get("ami_type"), group.get("instance_types")];
    if (isGiven(template))
      excludes(report, [template, "a node group with a launch template"], pick(group, "disk_size", "remote_access"));
    const own = template.get("id").target("aws_launch_template") ?? template.get("name").target("aws_launch_template");
    if (own && isGiven(types))
      excludes(report, [types, "the launch template of a node group with instance_types"], [own.get("instance_type")], {
        code: "resource-conflict",
      });
    if (own)
      excludes(report, [template, "the launch template of a node group"], [own.get("iam_instance_profile")], {
        code: "resource-conflict",
      });
    if (image.text === "CUSTOM") needs(report, [image, "a custom image"], [template]);

    const name = template.isUnset && !group.isAdopted ? image.or("x86_64") : image.text;
    const wanted = name?.includes("ARM_64") ? "arm64" : name?.includes("x86_64") ? "x86_64" : undefined;
    for (const type of wanted ? types.items : []) {
      const found = architectureOf(type.text);
      if (found && found !== wanted)
        report(type, `${type.shown} has an ${found} processor, and the nodes' image is for ${wanted}`, {
          with: [[image, "ami_type chooses the image"]],
        });
    }
  },
};
