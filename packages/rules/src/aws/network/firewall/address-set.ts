import type { Rule } from "../../../frame/rule.ts";

/** An IP set holds CIDR blocks of its own version. */
export const addressSet: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/waf/latest/APIReference/API_CreateIPSet.html",
  types: ["aws_wafv2_ip_set"],
  check(set, report) {
    const version = set.get("ip_address_version").text;
    for (const address of set.all("addresses")) {
      const { text } = address;
      if (!text) continue;
      if (!text.includes("/"))
        report(address, `${address.shown} must be a CIDR block`, { meant: `${text}/${text.includes(":") ? 128 : 32}` });
      else if (text.endsWith("/0")) report(address, "an IP set cannot hold a /0 block");
      else if (version === (text.includes(":") ? "IPV4" : "IPV6"))
        report(address, `an ${version} set cannot hold ${address.shown}`);
    }
  },
};
