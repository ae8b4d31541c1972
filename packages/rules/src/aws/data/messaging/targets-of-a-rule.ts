import type { StackRule } from "../../../frame/rule.ts";
import type { Unit } from "../../../frame/unit.ts";
import { groupBy, keyOf, repeats } from "../../../values/groups.ts";

/** A rule has at most five targets, each with its own id. */
export const targetsOfARule: StackRule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/eventbridge/latest/userguide/eb-quota.html",
  types: ["aws_cloudwatch_event_target"],
  checkAll(targets, report) {
    const ruleOf = (target: Unit): string | undefined =>
      keyOf(
        target.scope,
        target.get("rule").identity,
        target.get("event_bus_name").isUnset ? "default" : target.get("event_bus_name").identity,
      );
    for (const group of groupBy(targets, ruleOf).values()) {
      const ids = group.map((target) => target.get("target_id"));
      const twins = repeats(ids, ({ text }) => text || undefined);
      for (const [later, first] of twins)
        report(later, `two targets of one rule have the id ${later.shown}, so one overwrites the other`, {
          likely: true,
          with: [[first, "the other is here"]],
        });
      if (group[5] && twins.length === 0)
        report(group[5].get("rule"), `a rule has at most five targets, and this one has ${group.length}`);
    }
  },
};
