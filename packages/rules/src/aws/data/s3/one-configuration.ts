import type { StackRule } from "../../../frame/rule.ts";
import { keyOf, repeats } from "../../../values/groups.ts";
import { bucketOf } from "./bucket.ts";

const KINDS = [
  "policy",
  "notification",
  "lifecycle_configuration",
  "versioning",
  "cors_configuration",
  "website_configuration",
  "logging",
  "acl",
  "public_access_block",
  "ownership_controls",
  "replication_configuration",
  "server_side_encryption_configuration",
];

/** A bucket has one configuration of each kind, so a second unit overwrites the first on every apply. */
export const oneConfiguration: StackRule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/s3_bucket_notification",
  types: KINDS.map((kind) => `aws_s3_bucket_${kind}`),
  checkAll(parts, report) {
    for (const [later, first] of repeats(parts, (part) => keyOf(part.type.terraform, bucketOf(part))))
      report(later.get("bucket"), `${first.address} configures the same bucket, and each would overwrite the other`, {
        likely: true,
        help: "put all of it in one unit",
        with: [[first, "the other is here"]],
      });
  },
};
