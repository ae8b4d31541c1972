import type { Rule } from "../../frame/rule.ts";
import { checkValue } from "../../limits/check-values.ts";
import type { ValueLimits } from "../../limits/limits.ts";
import { excludes, needs } from "../../values/presence.ts";

/** A machine has an image, a host name that its system allows, and an eviction policy exactly when it is a spot machine. */
export const machineSettings: Rule = {
  code: "invalid-combination",
  refusedBy: "provider",
  docs: "https://learn.microsoft.com/azure/azure-resource-manager/management/resource-name-rules#microsoftcompute",
  types: ["azurerm_linux_virtual_machine", "azurerm_windows_virtual_machine"],
  check(machine, report) {
    const [priority, size] = [machine.get("priority"), machine.get("size")];
    const kind = priority.or("Regular");
    if (kind)
      (kind === "Spot" ? needs : excludes)(
        report,
        [priority, `a ${kind.toLowerCase()} machine`],
        [machine.get("eviction_policy")],
      );
    if (size.text && !/^(standard|basic)_/i.test(size.text))
      report(size, `${size.shown} is not a known size`, {
        code: "unlisted-value",
        help: 'write "Standard_B2s", for example',
      });
    else if (
      /^Standard_[ADF]\d+(_v[1-5])?$/.test(size.text ?? "") &&
      machine.get("os_disk.storage_account_type").text?.startsWith("Premium")
    )
      report(machine.get("os_disk.storage_account_type"), `the size ${size.shown} has no premium storage`, {
        with: [[size, 'only sizes with an "s" have it']],
      });
    if (!machine.get("computer_name").isUnset || !machine.get("os_managed_disk_id").isUnset) return;
    const limits: ValueLimits = {
      maxLength: machine.is("azurerm_windows_virtual_machine") ? 15 : 64,
      patterns: ["^[^_]*$"],
    };
    checkValue(machine.get("name"), limits, report, () => ({
      help: "the name is also the host name, unless computer_name is set",
    }));
  },
};
