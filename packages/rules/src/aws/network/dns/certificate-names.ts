import type { Rule } from "../../../frame/rule.ts";

const DOMAIN = /^(\*\.)?([a-z\d]([a-z\d-]{0,61}[a-z\d])?\.)+[a-z\d][a-z\d-]{0,61}[a-z\d]$/i;

/** A certificate is for whole domain names, with a wildcard only as the first label. */
export const certificateNames: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/acm/latest/APIReference/API_RequestCertificate.html",
  types: ["aws_acm_certificate"],
  check(certificate, report) {
    const first = certificate.get("domain_name");
    for (const name of [first, ...certificate.all("subject_alternative_names")])
      if (name.text && !DOMAIN.test(name.text.replace(/\.$/, "")))
        report(name, `${name.shown} must be a domain name, such as "www.example.com" or "*.example.com"`);
  },
};
