import type { StackRule } from "../../../frame/rule.ts";
import { bucketOf, partsOf } from "./bucket.ts";

/** A new bucket has ACLs turned off, and blocks public ones. */
export const aclSettings: StackRule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonS3/latest/userguide/about-object-ownership.html",
  types: ["aws_s3_bucket_acl"],
  checkAll(acls, report, stack) {
    const [controls, blocks] = [
      partsOf(stack, "aws_s3_bucket_ownership_controls"),
      partsOf(stack, "aws_s3_bucket_public_access_block"),
    ];
    for (const unit of acls) {
      const [acl, bucket] = [unit.get("acl"), bucketOf(unit) ?? ""];
      const ownership = controls.get(bucket)?.[0]?.get("rule.object_ownership");
      const blocked = blocks.get(bucket)?.[0]?.get("block_public_acls");
      // Buckets from before April 2023 have other defaults, so these are never certain.
      if (ownership?.text === "BucketOwnerEnforced")
        report(unit, "the bucket has ACLs turned off", {
          likely: true,
          with: [[ownership, "this turns them off"]],
          help: "remove the ACL, and grant access with a bucket policy",
        });
      else if (acl.text?.startsWith("public-") && blocked?.bool)
        report(acl, `the bucket blocks public ACLs, such as ${acl.shown}`, {
          likely: true,
          with: [[blocked, "this blocks them"]],
        });
      else if (
        acl.text?.startsWith("public-") &&
        !ownership &&
        stack.isComplete &&
        unit.get("bucket").target("aws_s3_bucket")?.isAdopted === false
      )
        report(acl, `a new bucket refuses the ACL ${acl.shown}`, {
          likely: true,
          help: "turn ACLs on with aws_s3_bucket_ownership_controls, and allow public ones with aws_s3_bucket_public_access_block",
        });
    }
  },
};
