import { providerLimits } from "../provider/tables.ts";
import type { FindingDetails, Rule } from "../frame/rule.ts";
import { checkValues, type Case } from "../limits/check-values.ts";
import { namedValues } from "../limits/requirements.ts";
import { apiLimits } from "./tables.ts";

/** A type is matched with its operation by name, and a provider may rework a value. So these are never certain. */
function judge({ path, attribute, value, limits, breach }: Case): FindingDetails | "allowed" {
  // A provider leaves out an empty value, and -1 often stands for "none".
  if (value === "" || value === 0 || value === -1) return "allowed";
  if (breach.part !== "values") return { likely: true };
  const { unit, place } = attribute;
  const known = [...(limits.values ?? []), ...(place.field?.suggestions ?? [])];
  const ofProvider = providerLimits(unit.type)?.attributes[path];
  const isListed = known.some((one) => String(one).toLowerCase() === String(value).toLowerCase());
  return isListed || namedValues(ofProvider ?? {}).length > 0 ? "allowed" : { code: "unlisted-value" };
}

/** The limits in the models of AWS's APIs. */
export const modelLimits: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://github.com/boto/botocore/tree/develop/botocore/data",
  types: ["aws_*"],
  check(unit, report) {
    const limits = apiLimits(unit.type);
    if (limits) checkValues(unit, limits, report, judge);
  },
};
