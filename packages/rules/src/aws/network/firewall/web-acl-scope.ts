import type { Rule } from "../../../frame/rule.ts";
import { regionOf } from "../vpc/region.ts";

/** What WAF has for CloudFront is in us-east-1, and serves only CloudFront. */
export const webAclScope: Rule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/waf/latest/APIReference/API_CreateWebACL.html",
  types: [
    "aws_wafv2_web_acl",
    "aws_wafv2_ip_set",
    "aws_wafv2_rule_group",
    "aws_wafv2_web_acl_association",
    "aws_cloudfront_distribution",
  ],
  check(unit, report) {
    if (unit.has("scope")) {
      const [scope, region] = [unit.get("scope"), regionOf(unit)];
      if (scope.text === "CLOUDFRONT" && region.text && region.text !== "us-east-1" && !region.text.startsWith("cn-"))
        report(scope, `the scope CLOUDFRONT needs the region us-east-1, and not ${region.shown}`, {
          with: [[region, "the region is set here"]],
        });
      return;
    }
    const [acl, wrong] = unit.is("aws_cloudfront_distribution")
      ? [unit.get("web_acl_id"), "REGIONAL"]
      : [unit.get("web_acl_arn"), "CLOUDFRONT"];
    const scope = acl.target("aws_wafv2_web_acl")?.get("scope");
    if (scope?.text === wrong)
      report(acl, `a web ACL with the scope ${wrong} cannot be used here`, { with: [[scope, "its scope is here"]] });
  },
};
