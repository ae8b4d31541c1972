import type { StackRule } from "../../../frame/rule.ts";
import { groupBy } from "../../../values/groups.ts";
import { BALANCER_FOR, balancerOf, forwardsOf } from "./listeners.ts";

/** A target group serves one load balancer, which speaks its protocol. */
export const forwardedGroups: StackRule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/elasticloadbalancing/latest/APIReference/API_CreateListener.html",
  types: ["aws_lb_listener", "aws_lb_listener_rule"],
  checkAll(units, report) {
    const forwards = units.filter(balancerOf).flatMap(forwardsOf);
    for (const [group, [first, ...others]] of groupBy(forwards, (arn) => arn.target("aws_lb_target_group"))) {
      if (!first) continue;
      const [protocol, type] = [
        group.get("protocol"),
        balancerOf(first.unit)?.get("load_balancer_type").or("application"),
      ];
      if (
        type &&
        (BALANCER_FOR[protocol.text ?? ""] ?? type) !== type &&
        group.get("target_type").or("instance") !== "lambda"
      )
        report(first, `a load balancer of type ${type} cannot forward to a target group for ${protocol.text}`, {
          with: [[protocol, "the group's protocol is here"]],
        });
      const rival = others.find(({ unit }) => balancerOf(unit) !== balancerOf(first.unit));
      if (rival)
        report(
          rival,
          `${group.address} already serves ${balancerOf(first.unit)?.address}, and a target group serves one load balancer`,
          { with: [[first, "it is first used here"]] },
        );
    }
  },
};
