import type { Rule } from "../../frame/rule.ts";
import { excludes, needs } from "../../values/presence.ts";

/** A route has the address of its next hop exactly when that is an appliance. */
export const nextHop: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://learn.microsoft.com/azure/virtual-network/virtual-networks-udr-overview",
  types: ["azurerm_route", "azurerm_route_table"],
  check(unit, report) {
    for (const route of unit.is("azurerm_route") ? [unit] : unit.all("route")) {
      const type = route.get("next_hop_type");
      if (type.text)
        (type.text === "VirtualAppliance" ? needs : excludes)(
          report,
          [type, `a route to ${type.text}`],
          [route.get("next_hop_in_ip_address")],
        );
    }
  },
};
