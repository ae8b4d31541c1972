import type { Rule } from "../../frame/rule.ts";
import { isBlank, needs } from "../../values/presence.ts";

/** A Linux machine has a key, or else a password that it accepts. */
export const machineLogin: Rule = {
  code: "invalid-combination",
  refusedBy: "provider",
  docs: "https://learn.microsoft.com/azure/virtual-machines/linux/faq",
  types: ["azurerm_linux_virtual_machine", "azurerm_linux_virtual_machine_scale_set"],
  check(machine, report) {
    if (machine.has("os_managed_disk_id") && !isBlank(machine.get("os_managed_disk_id"))) return;
    const disabled = machine.get("disable_password_authentication");
    if (disabled.or(true) === true)
      needs(report, [disabled, "a machine without password login"], [machine.get("admin_ssh_key")], {
        help: "add a key, or set disable_password_authentication = false",
      });
    if (disabled.bool === false)
      needs(report, [disabled, "a machine with password login"], [machine.get("admin_password")]);
  },
};
