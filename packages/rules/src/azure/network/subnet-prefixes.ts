import type { StackRule } from "../../frame/rule.ts";
import type { Unit } from "../../frame/unit.ts";
import { checkValue } from "../../limits/check-values.ts";
import { groupBy } from "../../values/groups.ts";
import { isOutsideAll, overlaps, rangeOf } from "../../values/ranges.ts";

/** A subnet lies within its network's address space, and overlaps no other. */
export const subnetPrefixes: StackRule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://learn.microsoft.com/azure/virtual-network/virtual-networks-faq",
  types: ["azurerm_subnet", "azurerm_virtual_network"],
  checkAll(units, report) {
    const networkOf = (unit: Unit): Unit | undefined =>
      unit.is("azurerm_subnet") ? unit.get("virtual_network_name").target("azurerm_virtual_network") : unit;
    for (const [network, members] of groupBy(units, networkOf)) {
      const space = network.get("address_space");
      const prefixes = members.flatMap((unit) =>
        unit.all(unit === network ? "subnet.address_prefixes" : "address_prefixes"),
      );
      const spaces = space.items.filter(({ text }) => !text?.includes(":"));
      for (const prefix of prefixes) {
        if (space.count && isOutsideAll(prefix, spaces))
          report(prefix, `the subnet's range ${prefix.followed.shown} lies outside its network's address space`, {
            with: [[space, "the address space is here"]],
          });
        if ((rangeOf(prefix)?.prefixLength ?? 0) > 29)
          report(prefix, `a subnet must be /29 or larger, and ${prefix.shown} is not`, { code: "invalid-value" });
      }
      for (const range of [...spaces, ...prefixes])
        checkValue(range, { format: "network" }, report, () => ({ code: "invalid-value" }));
      for (const [later, earlier] of overlaps(prefixes))
        report(
          later,
          `the range ${later.followed.shown} overlaps ${earlier.followed.shown} of ${earlier.unit.address}`,
          { with: [[earlier, "the other range is here"]] },
        );
    }
  },
};
