import type { Rule } from "../frame/rule.ts";
import { checkValue } from "../limits/check-values.ts";
import { forType } from "../values/by-type.ts";
import { NAME_RULES } from "./name-limits.ts";

/** A name is one that its service allows. An object that exists already may have one from laxer times. */
export const writtenName: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonS3/latest/userguide/bucketnamingrules.html",
  types: Object.keys(NAME_RULES),
  check(unit, report) {
    const [attribute, limits] = forType(NAME_RULES, unit) ?? [];
    if (attribute && limits)
      checkValue(unit.get(attribute), { ...limits, orEmpty: true }, report, () => ({ likely: unit.isAdopted }));
  },
};
