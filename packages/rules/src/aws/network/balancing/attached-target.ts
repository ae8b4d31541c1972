import type { Rule } from "../../../frame/rule.ts";
import { forType } from "../../../values/by-type.ts";

const TYPE_FOR: Readonly<Record<string, string>> = {
  aws_lambda_function: "lambda",
  aws_lambda_alias: "lambda",
  aws_lb: "alb",
};

/** What is attached to a target group is of the group's type. */
export const attachedTarget: Rule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/elasticloadbalancing/latest/APIReference/API_RegisterTargets.html",
  types: ["aws_lb_target_group_attachment", "aws_autoscaling_group"],
  check(unit, report) {
    const isScaled = unit.is("aws_autoscaling_group");
    const target = isScaled ? undefined : unit.get("target_id").reference;
    const ofInstance = target?.attribute === "id" ? "instance" : target?.attribute === "private_ip" ? "ip" : undefined;
    const wanted = isScaled
      ? "instance"
      : target?.unit.is("aws_instance")
        ? ofInstance
        : target && forType(TYPE_FOR, target.unit);
    for (const arn of unit.all(isScaled ? "target_group_arns" : "target_group_arn")) {
      const type = arn.target("aws_lb_target_group")?.get("target_type");
      if (wanted && type && (type.or("instance") ?? wanted) !== wanted)
        report(arn, `this needs a target group of type ${wanted}, and that one's is ${type.or("instance")}`, {
          with: [[type, "its type is here"]],
        });
    }
  },
};
