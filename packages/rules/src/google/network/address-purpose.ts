import type { Rule } from "../../frame/rule.ts";
import { excludes, needs, pick } from "../../values/presence.ts";

/** A range for peering is internal and in a network. An external address is in no subnet. */
export const addressPurpose: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://cloud.google.com/compute/docs/reference/rest/v1/addresses",
  types: ["google_compute_address", "google_compute_global_address"],
  check(address, report) {
    const [type, purpose] = [address.get("address_type"), address.get("purpose")];
    const isExternal = type.or("EXTERNAL") === "EXTERNAL";
    if (purpose.text === "VPC_PEERING") {
      needs(report, [purpose, "a range for peering"], pick(address, "network", "prefix_length"));
      if (isExternal)
        report(type, 'a range for peering needs address_type = "INTERNAL"', { with: [[purpose, "because of this"]] });
    } else if (isExternal && address.has("subnetwork") && address.get("ip_version").or("IPV4") === "IPV4")
      excludes(report, [type, "an external address"], [address.get("subnetwork")]);
  },
};
