import type { Rule } from "../../frame/rule.ts";
import { isPortRange } from "../../values/ranges.ts";
import { checkPaths, checkValue } from "../../limits/check-values.ts";
import type { ValueLimits } from "../../limits/limits.ts";
import { excludes, pick } from "../../values/presence.ts";
import { RESOURCE_NAME } from "../resource-name.ts";

const PROTOCOLS: ValueLimits = {
  anyOf: [
    { values: ["tcp", "udp", "icmp", "esp", "ah", "sctp", "ipip", "all"], ignoreCase: true },
    { format: "integer" },
  ],
};

/** A firewall rule has ports only for the protocols that have them, and an ingress rule has a source. */
export const firewallRule: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://cloud.google.com/firewall/docs/firewalls#protocols_and_ports",
  types: ["google_compute_firewall"],
  check(firewall, report) {
    for (const rule of [...firewall.all("allow"), ...firewall.all("deny")]) {
      const protocol = rule.get("protocol");
      checkValue(protocol, PROTOCOLS, report, () => ({ code: "invalid-value" }));
      if (/^(icmp|all|esp|ah|ipip)$/i.test(protocol.text ?? ""))
        excludes(report, [protocol, `a rule for ${protocol.text}`], [rule.get("ports")]);
      for (const port of rule.all("ports"))
        if (port.text && !isPortRange(port.text))
          report(port, `${port.shown} must be a port or a range of ports, such as "443" or "8000-8080"`, {
            code: "invalid-value",
          });
    }
    const direction = firewall.get("direction");
    const named = pick(firewall, "source_tags", "source_service_accounts");
    if (direction.text === "EGRESS") excludes(report, [direction, "an egress rule"], named);
    else if (
      direction.or("INGRESS") === "INGRESS" &&
      [firewall.get("source_ranges"), ...named].every(({ isUnset }) => isUnset)
    )
      report(
        firewall.get("source_ranges"),
        "an ingress rule needs source_ranges, source_tags or source_service_accounts",
      );
    const range: ValueLimits = { anyOf: [{ format: "cidr" }, { format: "ip" }] };
    checkPaths(
      firewall,
      { source_ranges: range, destination_ranges: range, source_tags: RESOURCE_NAME, target_tags: RESOURCE_NAME },
      report,
    );
  },
};
