import { pendingOf } from "../references/aws-values.ts";
import type { Attribute } from "../frame/attribute.ts";
import type { Rule } from "../frame/rule.ts";
import { POLICY_TYPES, forEachPolicy } from "./policies.ts";
import { oneOrMany } from "./statements.ts";

function isOtherBucket(resource: Attribute, { unit }: Attribute): boolean {
  const own = unit.is("aws_s3_bucket") ? unit : unit.get("bucket").target("aws_s3_bucket");
  const [start] = resource.pieces;
  const named = start?.target("aws_s3_bucket");
  if (named) return own !== undefined && named !== own;
  const [name, written] = [
    (own ?? unit).get("bucket").followed.text,
    /^arn:[\w-]+:s3:::([^/*?$]+)(\/|$)/.exec(resource.text ?? "")?.[1],
  ];
  return Boolean(name && written && name !== written);
}

/** A resource is an ARN, and a bucket's policy is about that bucket. */
export const resourceArns: Rule = {
  code: "invalid-iam-policy",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_policies_elements_resource.html",
  types: POLICY_TYPES,
  check(unit, reportTo) {
    forEachPolicy(unit, reportTo, ({ kind, use, statements }, report) => {
      for (const resource of statements.flatMap((statement) => statement.resource.flatMap(oneOrMany))) {
        const [start = resource] = resource.pieces;
        const { sort = "arn" } = pendingOf(start) ?? {};
        const isWritten = start.text !== undefined && (resource.text !== undefined || start.text.length > 3);
        if (sort !== "arn")
          report(start, `a policy names a resource by its ARN, and ${start.shown} is not one`, {
            code: "wrong-reference",
            readInstead: "arn",
          });
        else if (isWritten && !/^(arn:|\*$|execute-api:|[$&]\{)/.test(start.text ?? ""))
          report(resource, `a resource must be an ARN or "*", and ${start.shown} is not`, {
            likely: kind === "key" || kind === "topic",
          });
        else if (/^arn:aws:s3:([a-z]+-[a-z]+-\d:\d*|:\d{12}):(?!access|job|storage|async)/.test(start.text ?? ""))
          report(resource, "the ARN of a bucket has no region and no account", { likely: true });
        else if (kind === "bucket" && (resource.text === "*" || isOtherBucket(resource, use)))
          report(resource, "a bucket's policy can name only that bucket and its objects", {
            likely: resource.text === "*",
          });
      }
    });
  },
};
