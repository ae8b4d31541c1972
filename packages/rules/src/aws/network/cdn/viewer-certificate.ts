import type { Rule } from "../../../frame/rule.ts";
import { excludes, isBlank, isGiven, needs } from "../../../values/presence.ts";
import { regionOf } from "../vpc/region.ts";

/** A distribution with its own names has a certificate from us-east-1. */
export const viewerCertificate: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/cloudfront/latest/APIReference/API_ViewerCertificate.html",
  types: ["aws_cloudfront_distribution"],
  check(distribution, report) {
    const [viewer, aliases, geo] = [
      distribution.get("viewer_certificate"),
      distribution.get("aliases"),
      distribution.get("restrictions.geo_restriction"),
    ];
    const [arn, ofIam] = [viewer.get("acm_certificate_arn"), viewer.get("iam_certificate_id")];
    if (isGiven(aliases) && isBlank(ofIam))
      needs(report, [aliases, "a distribution with aliases"], [arn], { likely: true });
    if (isGiven(arn)) needs(report, [arn, "a certificate of your own"], [viewer.get("ssl_support_method")]);
    const certificate = arn.target("aws_acm_certificate", "data.aws_acm_certificate");
    const region = certificate ? regionOf(certificate).text : arn.text?.split(":")[3];
    if (region && region !== "us-east-1" && !region.startsWith("cn-"))
      report(arn, `CloudFront takes certificates from us-east-1, and this one is in ${region}`, {
        code: "resource-conflict",
        with: certificate ? [[certificate, "the certificate is here"]] : [],
      });
    const type = geo.get("restriction_type");
    if (type.text === "none") excludes(report, [type, "a restriction of type none"], [geo.get("locations")]);
    else if (type.text) needs(report, [type, `a ${type.text}`], [geo.get("locations")]);
  },
};
