import type { Attribute } from "../../../frame/attribute.ts";
import type { Report, Rule } from "../../../frame/rule.ts";

function checkFields(object: Attribute, report: Report): void {
  for (const [, field] of object.entries) {
    if (typeof field.value !== "object")
      report(field, `${field.label} must be a list of the values to match`, { help: `write [${field.shown}]` });
    else if (Array.isArray(field.value) && field.count === 0) report(field, `${field.label} cannot be an empty list`);
    else checkFields(field, report);
  }
}

/** In an event pattern or a filter policy, the values to match stand in lists. */
export const matchPattern: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/eventbridge/latest/userguide/eb-create-pattern.html",
  types: ["aws_cloudwatch_event_rule", "aws_cloudwatch_event_archive", "aws_sns_topic_subscription"],
  check(unit, report) {
    const isFilter = unit.is("aws_sns_topic_subscription");
    const pattern = unit.get(isFilter ? "filter_policy" : "event_pattern").json;
    if (pattern) checkFields(pattern, report);
  },
};
