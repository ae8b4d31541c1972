import type { Attribute } from "../../../frame/attribute.ts";
import type { StackRule } from "../../../frame/rule.ts";
import { keyOf, reportRepeats } from "../../../values/groups.ts";

/** A load balancer has one listener on each port, and a listener has one rule with each priority. */
export const listenerSlots: StackRule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/elasticloadbalancing/latest/APIReference/API_CreateRule.html",
  types: ["aws_lb_listener", "aws_lb_listener_rule"],
  checkAll(_units, report, stack) {
    for (const [type, owner, slot] of [
      ["aws_lb_listener", "load_balancer_arn", "port"],
      ["aws_lb_listener_rule", "listener_arn", "priority"],
    ] as const) {
      const key = ({ unit, number }: Attribute): string | undefined =>
        keyOf(unit.get(owner).reference?.unit.address ?? unit.get(owner).text, number || undefined);
      const slots = stack.unitsOf(type).map((unit) => unit.get(slot));
      // A lookup or a component may give several ARNs through one unit.
      const direct = slots.filter(
        ({ unit }) =>
          unit.get(owner).reference?.unit.is("aws_lb", "aws_lb_listener", "data.aws_lb", "data.aws_lb_listener") ??
          true,
      );
      reportRepeats(report, direct, key, (later, first) => `${first} has the ${slot} ${later.shown} too`);
    }
  },
};
