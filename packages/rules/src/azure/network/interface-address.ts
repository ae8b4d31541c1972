import type { Rule } from "../../frame/rule.ts";
import { folded } from "../../limits/near-miss.ts";
import { needs } from "../../values/presence.ts";
import { isOutsideAll } from "../../values/ranges.ts";

/** A static private address is given, and lies in its subnet. An interface is in its network's location. */
export const interfaceAddress: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://learn.microsoft.com/azure/virtual-network/ip-services/private-ip-addresses",
  types: ["azurerm_network_interface"],
  check(card, report) {
    const location = card.get("location").followed;
    for (const configuration of card.all("ip_configuration")) {
      const [allocation, address] = [
        configuration.get("private_ip_address_allocation"),
        configuration.get("private_ip_address"),
      ];
      const subnet = configuration.get("subnet_id").target("azurerm_subnet");
      const prefixes = subnet?.get("address_prefixes");
      if (allocation.text === "Static") needs(report, [allocation, "a static address"], [address]);
      if (allocation.text === "Static" && prefixes?.count && isOutsideAll(address, prefixes.items))
        report(address, `the address ${address.shown} lies outside its subnet`, {
          code: "resource-conflict",
          with: [[prefixes, "the subnet's range is here"]],
        });
      const other = subnet?.get("virtual_network_name").target("azurerm_virtual_network")?.get("location").followed;
      if (other?.text && location.text && folded(other.text) !== folded(location.text))
        report(card.get("location"), `the interface is in ${location.text}, and its network is in ${other.text}`, {
          code: "resource-conflict",
          with: [[other, "the network's location is here"]],
        });
    }
  },
};
