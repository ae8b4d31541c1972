import type { Rule } from "../../../frame/rule.ts";
import { isGiven, needs } from "../../../values/presence.ts";
import { checkRecordValues } from "../../../values/records.ts";

/** A record's values have the form of its type. */
export const recordValues: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/Route53/latest/DeveloperGuide/ResourceRecordTypes.html",
  types: ["aws_route53_record"],
  check(record, report) {
    const type = record.get("type").text;
    checkRecordValues(type, record.get("records"), report);
    for (const value of type === "TXT" ? record.all("records") : [])
      if (value.text?.split('"').some(({ length }) => length > 255))
        report(value, "a string of a TXT record has at most 255 characters", {
          help: 'split it with \\"\\" inside the text',
        });
    const policy = record.entries.find(([name, value]) => /_routing_polic(y|ies)$/.test(name) && isGiven(value))?.[1];
    if (policy)
      needs(report, [policy, "a record with a routing policy"], [record.get("set_identifier")], {
        code: "invalid-combination",
      });
  },
};
