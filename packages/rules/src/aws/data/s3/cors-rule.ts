import type { Rule } from "../../../frame/rule.ts";

const METHODS = ["GET", "PUT", "POST", "DELETE", "HEAD"];

/** CORS allows five methods, and one wildcard in an origin. */
export const corsRule: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonS3/latest/API/API_CORSRule.html",
  types: ["aws_s3_bucket_cors_configuration"],
  check(configuration, report) {
    for (const method of configuration.all("cors_rule.allowed_methods"))
      if (method.text !== undefined && !METHODS.includes(method.text))
        report(method, `${method.shown} is not a method that S3 allows for CORS`, {
          help: `they are ${METHODS.join(", ")}`,
        });
    for (const origin of configuration.all("cors_rule.allowed_origins"))
      if ((origin.text?.split("*").length ?? 0) > 2) report(origin, "an origin has at most one wildcard");
    for (const header of configuration.all("cors_rule.expose_headers"))
      if (header.text?.includes("*")) report(header, "an exposed header cannot have a wildcard", { likely: true });
  },
};
