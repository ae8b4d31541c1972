import type { Rule } from "../../../frame/rule.ts";
import { isBlank, isGiven, needs } from "../../../values/presence.ts";

/** A group needs subnets or zones and its template's name or id, and takes only target groups of instances. */
export const groupSettings: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/autoscaling/ec2/APIReference/API_CreateAutoScalingGroup.html",
  types: ["aws_autoscaling_group"],
  check(group, report) {
    if (isBlank(group.get("availability_zones")) && !group.isAdopted)
      // The subnet may be named in the launch template.
      needs(report, [group, "a group without availability_zones"], [group.get("vpc_zone_identifier")], {
        likely: true,
      });
    const [template, health] = [group.get("launch_template"), group.get("health_check_type")];
    if (isGiven(template) && isBlank(template.get("name")))
      needs(report, [template, "a launch template without a name"], [template.get("id")]);
    if (health.text?.split(",").some((type) => !/^\s*(EC2|ELB|EBS|VPC_LATTICE)\s*$/i.test(type)))
      report(health, `${health.shown} is not a type of health check`, {
        code: "invalid-value",
        help: "they are EC2, ELB, EBS and VPC_LATTICE",
      });
    for (const arn of group.all("target_group_arns")) {
      const type = arn.target("aws_lb_target_group")?.get("target_type");
      if (type?.text && type.text !== "instance")
        report(arn, `a group needs a target group of type instance, and this one's is ${type.text}`, {
          code: "resource-conflict",
          with: [[type, "the type is here"]],
        });
    }
  },
};
