import type { Rule } from "../frame/rule.ts";
import { checkKeys, checkValue } from "../limits/check-values.ts";
import type { ValueLimits } from "../limits/limits.ts";

const KEY: ValueLimits = { minLength: 1, maxLength: 128, patterns: ["^(?!aws:)"] };
const PLAIN = /^[\p{L}\p{Z}\p{N}_.:/=+\-@]*$/u;
/** These refuse any other character. EC2 takes them all. */
const STRICT = ["iam", "s3", "rds", "lambda", "dynamodb", "ecs", "lb", "kms", "ssm", "cloudwatch"];

/** A resource has up to 50 tags, whose keys and values are of limited length and characters. */
export const tagLimits: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/tag-editor/latest/userguide/best-practices-and-strats.html",
  types: ["aws_*"],
  check(unit, report) {
    const tags = unit.has("tags_all") || unit.has("tags") ? unit.get("tags") : undefined;
    if (!tags?.count || tags.place.declared?.kind !== "map") return;
    // A provider drops the keys that AWS keeps for itself.
    checkKeys(tags, KEY, (at, message) => report(at, message, { likely: true }));
    const entries = tags.entries.filter(([, value]) => value.isSet);
    if (entries.length > 50)
      report(tags, `a resource may have 50 tags, and this one has ${entries.length}`, { likely: true });
    for (const [key, value] of entries) {
      checkValue(value, { maxLength: 256 }, report);
      if (STRICT.includes(unit.type.path[1] ?? "") && !PLAIN.test(key + (value.text ?? "")))
        report(value, "a tag of this resource may hold only letters, digits, spaces and _.:/=+-@", { likely: true });
    }
  },
};
