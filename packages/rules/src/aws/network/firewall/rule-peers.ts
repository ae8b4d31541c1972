import type { Rule } from "../../../frame/rule.ts";
import { parseRange } from "../../../values/ranges.ts";
import { GROUP_TYPES, groupRulesOf } from "./group-rules.ts";

/** A rule's IPv4 and IPv6 ranges each go in their own attribute. */
export const rulePeers: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AWSEC2/latest/APIReference/API_IpPermission.html",
  types: GROUP_TYPES,
  check(unit, report) {
    for (const peer of groupRulesOf(unit).flatMap(({ peers }) => peers)) {
      const name = peer.path.findLast((step) => typeof step === "string");
      if (!peer.text?.includes("/")) continue;
      if (name === "cidr_blocks" && peer.text.includes(":"))
        report(peer, `${peer.shown} is an IPv6 range, so it belongs in ipv6_cidr_blocks`);
      if (name === "ipv6_cidr_blocks" && parseRange(peer.text))
        report(peer, `${peer.shown} is an IPv4 range, so it belongs in cidr_blocks`);
      if ((name === "security_groups" || name === "source_security_group_id") && parseRange(peer.text))
        report(peer, `${peer.shown} is a range and not a security group, so it belongs in cidr_blocks`);
    }
  },
};
