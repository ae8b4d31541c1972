import type { Rule } from "../../../frame/rule.ts";
import { isGiven, needs } from "../../../values/presence.ts";

/** A replication rule with a filter says what happens to delete markers, and encrypted objects need a key. */
export const replicationRule: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonS3/latest/API/API_ReplicationRule.html",
  types: ["aws_s3_bucket_replication_configuration"],
  check(configuration, report) {
    for (const rule of configuration.all("rule")) {
      const [filter, encrypted] = [
        rule.get("filter"),
        rule.get("source_selection_criteria.sse_kms_encrypted_objects.status"),
      ];
      if (isGiven(filter))
        needs(report, [filter, "a replication rule with a filter"], [rule.get("delete_marker_replication")]);
      if (encrypted.text === "Enabled")
        needs(
          report,
          [encrypted, "replication of encrypted objects"],
          [rule.get("destination.encryption_configuration")],
        );
    }
  },
};
