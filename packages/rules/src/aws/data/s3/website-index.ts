import type { Rule } from "../../../frame/rule.ts";
import { isBlank, needs } from "../../../values/presence.ts";

/** A website has an index document, whose name has no slash, or redirects everything. */
export const websiteIndex: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonS3/latest/API/API_IndexDocument.html",
  types: ["aws_s3_bucket_website_configuration"],
  check(website, report) {
    const suffix = website.get("index_document.suffix");
    if (isBlank(website.get("redirect_all_requests_to")))
      needs(report, [website, "a website that does not redirect all requests"], [website.get("index_document")]);
    if (suffix.text?.includes("/"))
      report(suffix, `the index document ${suffix.shown} cannot have a slash`, { code: "invalid-value" });
  },
};
