import type { Rule } from "../../../frame/rule.ts";
import { isGiven } from "../../../values/presence.ts";
import { checkRecordValues } from "../../../values/records.ts";

/** A record's values have the form of its type, and a time to live. */
export const recordValues: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/Route53/latest/DeveloperGuide/ResourceRecordTypes.html",
  types: ["aws_route53_record"],
  check(record, report) {
    const [type, values] = [record.get("type").text, record.get("records")];
    checkRecordValues(type, values, report);
    for (const value of type === "TXT" ? values.items : [])
      if (value.text?.split('"').some(({ length }) => length > 255))
        report(value, "a string of a TXT record has at most 255 characters", {
          help: 'split it with \\"\\" inside the text',
        });
    if (isGiven(values) && record.get("ttl").isUnset)
      report(record.get("ttl"), "a record with values needs ttl", { code: "invalid-combination" });
  },
};
