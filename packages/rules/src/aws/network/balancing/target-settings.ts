import type { Rule } from "../../../frame/rule.ts";
import { excludes, needs, pick } from "../../../values/presence.ts";
import { BALANCER_FOR } from "./listeners.ts";

/** A target group has the settings of its type of target, and of its protocol. */
export const targetSettings: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/elasticloadbalancing/latest/APIReference/API_CreateTargetGroup.html",
  types: ["aws_lb_target_group"],
  check(group, report) {
    const [type, protocol, sticky] = [group.get("target_type"), group.get("protocol"), group.get("stickiness.type")];
    const name = type.or("instance");
    if (name === "lambda")
      excludes(report, [type, "a target group for a function"], [protocol, ...pick(group, "port", "vpc_id")], {
        likely: true,
        help: "the provider does not send it",
      });
    else if (name)
      needs(report, [type, `a target group of type ${name}`], [protocol, ...pick(group, "port", "vpc_id")]);
    const balancer = BALANCER_FOR[protocol.text ?? ""];
    if (name === "alb" && balancer && protocol.text !== "TCP")
      report(protocol, "a target group of type alb must have the protocol TCP");
    if (
      balancer &&
      sticky.text &&
      group.get("stickiness.enabled").or(true) === true &&
      sticky.text.endsWith("_cookie") !== (balancer === "application")
    )
      report(sticky, `a target group for ${protocol.text} cannot have stickiness of type ${sticky.text}`, {
        with: [[protocol, "because of this"]],
      });
    if (sticky.text === "app_cookie" && group.get("stickiness.enabled").or(true) === true)
      needs(report, [sticky, "stickiness by the application's cookie"], [group.get("stickiness.cookie_name")]);
  },
};
