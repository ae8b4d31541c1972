import type { Rule } from "../../../frame/rule.ts";
import { excludes } from "../../../values/presence.ts";

/** A KMS key goes only with the algorithms that use KMS. */
export const encryptionKey: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonS3/latest/API/API_ServerSideEncryptionByDefault.html",
  types: ["aws_s3_bucket_server_side_encryption_configuration"],
  check(configuration, report) {
    for (const setting of configuration.all("rule.apply_server_side_encryption_by_default")) {
      const algorithm = setting.get("sse_algorithm");
      if (algorithm.text === "AES256")
        excludes(report, [algorithm, "the algorithm AES256"], [setting.get("kms_master_key_id")], {
          help: 'use "aws:kms"',
        });
    }
  },
};
