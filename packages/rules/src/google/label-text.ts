import type { Rule } from "../frame/rule.ts";
import { checkKeys, checkValue } from "../limits/check-values.ts";
import type { ValueLimits } from "../limits/limits.ts";

const KEY: ValueLimits = { maxLength: 63, characters: { allowed: "a0_-é", first: "aé" } };
const VALUE: ValueLimits = { orEmpty: true, maxLength: 63, characters: { allowed: "a0_-é" } };
const STRICT = [
  "compute",
  "storage",
  "container",
  "pubsub",
  "bigquery",
  "secretmanager",
  "cloudrunv2",
  "artifactregistry",
  "kms",
  "redis",
  "sql",
  "dns",
  "cloudfunctionsv2",
];

/** Labels are in lower case. */
export const labelText: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://cloud.google.com/resource-manager/docs/labels-overview#requirements",
  types: ["gcp_*"],
  check(unit, report) {
    if (!STRICT.includes(unit.type.path[1] ?? "")) return;
    const path = unit.is("google_sql_database_instance")
      ? "settings.user_labels"
      : ["labels", "resource_labels"].find((name) => unit.has(name));
    if (!path) return;
    const labels = unit.get(path);
    // Cloud Run has some keys with a domain of its own.
    if (!labels.entries.some(([key]) => key.includes(".googleapis.com/"))) checkKeys(labels, KEY, report);
    for (const [, value] of labels.entries) checkValue(value, VALUE, report);
  },
};
