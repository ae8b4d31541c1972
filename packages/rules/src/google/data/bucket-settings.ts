import type { Rule } from "../../frame/rule.ts";
import { checkPaths } from "../../limits/check-values.ts";
import type { ValueLimits } from "../../limits/limits.ts";
import { needs } from "../../values/presence.ts";

const CLASS: ValueLimits = {
  orEmpty: true,
  ignoreCase: true,
  values: [
    "STANDARD",
    "NEARLINE",
    "COLDLINE",
    "ARCHIVE",
    "MULTI_REGIONAL",
    "REGIONAL",
    "DURABLE_REDUCED_AVAILABILITY",
    "RAPID",
  ],
};
const LIMITS = {
  storage_class: CLASS,
  public_access_prevention: { orEmpty: true, values: ["inherited", "enforced", "unspecified"] },
  "lifecycle_rule.action.storage_class": CLASS,
  "lifecycle_rule.action.type": {
    ignoreCase: true,
    values: ["Delete", "SetStorageClass", "AbortIncompleteMultipartUpload"],
  },
} satisfies Record<string, ValueLimits>;

/** A bucket's classes and lifecycle actions are from short lists. */
export const bucketSettings: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://cloud.google.com/storage/docs/json_api/v1/buckets",
  types: ["google_storage_bucket"],
  check(bucket, report) {
    checkPaths(bucket, LIMITS, report);
    for (const action of bucket.all("lifecycle_rule.action"))
      if (action.get("type").text === "SetStorageClass")
        needs(report, [action.get("type"), "SetStorageClass"], [action.get("storage_class")], {
          code: "invalid-combination",
        });
    const namespace = bucket.get("hierarchical_namespace.enabled");
    if (namespace.bool === true)
      needs(report, [namespace, "a hierarchical namespace"], [bucket.get("uniform_bucket_level_access")], {
        likely: true,
        code: "invalid-combination",
      });
  },
};
