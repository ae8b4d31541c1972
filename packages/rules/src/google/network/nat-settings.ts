import type { Rule } from "../../frame/rule.ts";
import { excludes, isBlank, needs } from "../../values/presence.ts";

/** A NAT lists addresses and subnets exactly when it does not choose them itself. */
export const natSettings: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://cloud.google.com/compute/docs/reference/rest/v1/routers",
  types: ["google_compute_router_nat"],
  check(nat, report) {
    const [allocation, sources] = [nat.get("nat_ip_allocate_option"), nat.get("source_subnetwork_ip_ranges_to_nat")];
    if (allocation.text === "MANUAL_ONLY" && isBlank(nat.get("initial_nat_ips")))
      needs(report, [allocation, "a NAT with MANUAL_ONLY"], [nat.get("nat_ips")]);
    if (allocation.text === "AUTO_ONLY") excludes(report, [allocation, "a NAT with AUTO_ONLY"], [nat.get("nat_ips")]);
    if (sources.text === "LIST_OF_SUBNETWORKS")
      needs(report, [sources, "a NAT with LIST_OF_SUBNETWORKS"], [nat.get("subnetwork")], { likely: true });
    else if (sources.text) excludes(report, [sources, "a NAT for all subnets"], [nat.get("subnetwork")]);
  },
};
