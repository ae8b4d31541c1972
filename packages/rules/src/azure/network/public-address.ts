import type { Rule } from "../../frame/rule.ts";

/** A public address of the Standard SKU, which is the default, is static. */
export const publicAddress: Rule = {
  code: "invalid-combination",
  refusedBy: "provider",
  docs: "https://learn.microsoft.com/azure/virtual-network/ip-services/public-ip-addresses#sku",
  types: ["azurerm_public_ip"],
  check(address, report) {
    const [sku, method] = [address.get("sku"), address.get("allocation_method")];
    if (method.text === "Dynamic" && sku.or("Standard")?.startsWith("Standard"))
      report(method, "a public address of the Standard SKU must be static", {
        meant: "Static",
        with: [[sku, "the SKU is Standard"]],
      });
  },
};
