import type { Attribute } from "../../../frame/attribute.ts";
import type { StackRule } from "../../../frame/rule.ts";
import { bucketOf, partsOf } from "./bucket.ts";

function isPublic(statement: Attribute): boolean {
  const principals = [statement.at("Principal"), ...statement.all("Principal.AWS")];
  return (
    statement.at("Effect").text === "Allow" &&
    statement.at("Condition").isUnset &&
    principals.some(({ text }) => text === "*")
  );
}

/** A bucket that blocks public policies refuses one that lets everybody in. */
export const publicPolicy: StackRule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonS3/latest/userguide/access-control-block-public-access.html",
  types: ["aws_s3_bucket_policy"],
  checkAll(policies, report, stack) {
    const blocks = partsOf(stack, "aws_s3_bucket_public_access_block");
    for (const policy of policies) {
      const blocked = blocks.get(bucketOf(policy) ?? "")?.[0]?.get("block_public_policy");
      const open = blocked?.bool && policy.get("policy").json?.all("Statement").find(isPublic);
      // The policy may reach S3 before the block does.
      if (blocked && open)
        report(open.at("Principal"), "the bucket blocks public policies, and this statement lets everybody in", {
          likely: true,
          with: [[blocked, "this blocks them"]],
        });
    }
  },
};
