import type { Rule } from "../../frame/rule.ts";
import { forType } from "../../values/by-type.ts";
import { rangeOf } from "../../values/ranges.ts";

const NAMED: Readonly<Record<string, readonly [name: string, longestPrefix: number]>> = {
  azurerm_bastion_host: ["AzureBastionSubnet", 26],
  azurerm_firewall: ["AzureFirewallSubnet", 26],
  azurerm_virtual_network_gateway: ["GatewaySubnet", 29],
};

const DELEGATED: Readonly<Record<string, readonly [attribute: string, service: string]>> = {
  azurerm_postgresql_flexible_server: ["delegated_subnet_id", "Microsoft.DBforPostgreSQL/flexibleServers"],
  azurerm_mysql_flexible_server: ["delegated_subnet_id", "Microsoft.DBforMySQL/flexibleServers"],
  azurerm_linux_web_app: ["virtual_network_subnet_id", "Microsoft.Web/serverFarms"],
  azurerm_windows_web_app: ["virtual_network_subnet_id", "Microsoft.Web/serverFarms"],
  azurerm_linux_function_app: ["virtual_network_subnet_id", "Microsoft.Web/serverFarms"],
};

/** Some services need a subnet with a certain name and size, or one that is delegated to them. */
export const dedicatedSubnet: Rule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://learn.microsoft.com/azure/virtual-network/virtual-network-for-azure-services",
  types: [...Object.keys(NAMED), ...Object.keys(DELEGATED)],
  check(unit, report) {
    const [name, longest = 32] = forType(NAMED, unit) ?? [];
    const [attribute = "ip_configuration.subnet_id", service] = forType(DELEGATED, unit) ?? [];
    for (const id of unit.all(attribute)) {
      const subnet = id.target("azurerm_subnet");
      if (!subnet) continue;
      const [own, delegation] = [subnet.get("name"), subnet.get("delegation")];
      if (name && own.text && own.text.toLowerCase() !== name.toLowerCase())
        report(id, `this needs a subnet named "${name}", and not ${own.shown}`, {
          with: [[own, "the subnet's name is here"]],
        });
      const small = subnet.all("address_prefixes").find((prefix) => (rangeOf(prefix)?.prefixLength ?? 0) > longest);
      if (small)
        report(id, `this needs a subnet of /${longest} or larger`, {
          likely: true,
          with: [[small, "the subnet's range is here"]],
        });
      const services = delegation.items.map((one) => one.get("service_delegation.name").text?.toLowerCase());
      if (service && delegation.count !== undefined && services.every((one) => one && one !== service.toLowerCase()))
        report(id, `this needs a subnet that is delegated to ${service}`, {
          likely: true,
          with: [[delegation, "the subnet is here"]],
        });
    }
  },
};
