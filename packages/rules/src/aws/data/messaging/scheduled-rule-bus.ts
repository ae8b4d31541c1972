import type { Rule } from "../../../frame/rule.ts";
import { excludes } from "../../../values/presence.ts";

/** Only the default event bus has scheduled rules. */
export const scheduledRuleBus: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/eventbridge/latest/APIReference/API_PutRule.html",
  types: ["aws_cloudwatch_event_rule"],
  check(rule, report) {
    const bus = rule.get("event_bus_name");
    const isCustom = bus.text ? !/(^|\/)default$/.test(bus.text) : bus.target("aws_cloudwatch_event_bus") !== undefined;
    if (isCustom) excludes(report, [bus, "a rule on a custom event bus"], [rule.get("schedule_expression")]);
  },
};
