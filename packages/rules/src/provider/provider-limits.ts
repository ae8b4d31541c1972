import { apiLimits } from "../api/tables.ts";
import type { FindingDetails, Rule } from "../frame/rule.ts";
import { breachOf } from "../limits/breach.ts";
import { checkRelations } from "../limits/check-relations.ts";
import { checkValues, type Case } from "../limits/check-values.ts";
import { folded } from "../limits/near-miss.ts";
import { providerLimits, sdkNotes } from "./tables.ts";

const PACKAGES = ["aws", "azure", "gcp", "random", "tls"];

const about = {
  refusedBy: "provider",
  docs: "https://developer.hashicorp.com/terraform/plugin/sdkv2/schemas/schema-behaviors",
  types: PACKAGES.flatMap((name) => [`${name}_*`, `data.${name}_*`]),
} as const;

/** OpenTofu runs the provider that was probed. Pulumi runs a later one, of which only its SDK tells. */
function judgeByVersion({ path, attribute, value, limits, breach }: Case): FindingDetails | "allowed" {
  const { unit, place } = attribute;
  if (unit.stack.engine === "opentofu") return {};
  const { also = [], isOpen, max = -Infinity } = sdkNotes(unit.type)?.[path] ?? {};
  const text = String(value);
  if (breach.part === "values" || breach.part === "anyOf") {
    const declared = place.declared?.kind === "string" ? place.declared.values : undefined;
    if ([also, declared, place.field?.suggestions].some((values) => values?.includes(text))) return "allowed";
    const isMisspelt = limits.values?.some((allowed) => folded(String(allowed)) === folded(text));
    return isOpen && !isMisspelt ? { code: "unlisted-value" } : {};
  }
  const size = typeof value === "number" ? value : value.length;
  return { likely: size > (limits.max ?? limits.maxLength ?? Infinity) && size <= max };
}

function judge(found: Case): FindingDetails | "allowed" {
  const { path, attribute, value, breach } = found;
  const verdict = judgeByVersion(found);
  const ofApi = apiLimits(attribute.unit.type)?.[path];
  if (verdict === "allowed" || !ofApi) return verdict;
  if (breachOf(value, ofApi)) return { ...verdict, refusedByAll: true };
  // What the API lists, a later provider will have learnt.
  return breach.part === "values" && ofApi.values && attribute.unit.stack.engine !== "opentofu" ? "allowed" : verdict;
}

/** The provider's own limits on a value: its list of values, its length, range, pattern, format and number of items. */
export const providerValues: Rule = {
  ...about,
  code: "invalid-value",
  check(unit, report) {
    const limits = providerLimits(unit.type);
    if (limits) checkValues(unit, limits.attributes, report, judge);
  },
};

/** The attributes that conflict, need each other, or form a group of which one must be set. */
export const providerRelations: Rule = {
  ...about,
  code: "invalid-combination",
  check(unit, report) {
    checkRelations(unit, providerLimits(unit.type)?.relations ?? [], report);
  },
};
