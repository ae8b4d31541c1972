import type { StackRule } from "../../../frame/rule.ts";
import { isBlank, pick } from "../../../values/presence.ts";
import { partsOf } from "./bucket.ts";

/** Replication and object lock need versioning on their buckets. */
export const replicationVersioning: StackRule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonS3/latest/userguide/replication-requirements.html",
  types: ["aws_s3_bucket_replication_configuration", "aws_s3_bucket_object_lock_configuration"],
  checkAll(configurations, report, stack) {
    const versioning = partsOf(stack, "aws_s3_bucket_versioning");
    const couldBeNamed = stack
      .unitsOf("aws_s3_bucket_versioning")
      .some((unit) => !unit.get("bucket").target("aws_s3_bucket"));
    for (const configuration of configurations) {
      const isReplication = configuration.is("aws_s3_bucket_replication_configuration");
      const message = `${isReplication ? "replication" : "object lock"} needs versioning to be enabled on this bucket`;
      for (const named of [
        configuration.get("bucket"),
        ...(isReplication ? configuration.all("rule.destination.bucket") : []),
      ]) {
        const bucket = named.target("aws_s3_bucket");
        const status = bucket && versioning.get(bucket.address)?.[0]?.get("versioning_configuration.status");
        if (status?.text && status.text !== "Enabled") report(named, message, { with: [[status, "it is not"]] });
        const hasItsOwn =
          bucket && (bucket.isAdopted || !pick(bucket, "versioning", "object_lock_enabled").every(isBlank));
        if (bucket && !status && !hasItsOwn && !couldBeNamed && stack.isComplete)
          report(named, message, {
            likely: true,
            help: "add an aws_s3_bucket_versioning",
            with: [[bucket, "this bucket has none"]],
          });
      }
    }
  },
};
