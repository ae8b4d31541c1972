import type { Rule } from "../../../frame/rule.ts";
import { isBlank, isGiven, needs, pick } from "../../../values/presence.ts";

/** A token or a user group needs encryption in transit, and a key needs it at rest. */
export const cacheEncryption: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonElastiCache/latest/APIReference/API_CreateReplicationGroup.html",
  types: ["aws_elasticache_replication_group"],
  check(group, report) {
    if (group.isAdopted || !isBlank(group.get("global_replication_group_id"))) return;
    for (const secured of pick(group, "auth_token", "user_group_ids").filter(isGiven))
      needs(report, [secured, `a cache with ${secured.label}`], [group.get("transit_encryption_enabled")]);
    const [key, atRest] = [group.get("kms_key_id"), group.get("at_rest_encryption_enabled")];
    // Valkey is encrypted at rest by default.
    if (isGiven(key) && group.get("engine").or("redis") === "redis" && atRest.or(false) === false)
      report(atRest, "a cache with a KMS key needs at_rest_encryption_enabled = true", {
        with: [[key, "because of this"]],
      });
  },
};
