import type { Rule } from "../../frame/rule.ts";
import { excludes, needs, pick } from "../../values/presence.ts";

const NEEDED: Readonly<Record<string, string>> = {
  Empty: "disk_size_gb",
  Copy: "source_resource_id",
  Restore: "source_resource_id",
  Import: "source_uri",
};

/** A managed disk has what its way of being created needs. */
export const diskSource: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://learn.microsoft.com/rest/api/compute/disks/create-or-update",
  types: ["azurerm_managed_disk"],
  check(disk, report) {
    const [option, type] = [disk.get("create_option"), disk.get("storage_account_type")];
    const needed = NEEDED[option.text ?? ""];
    if (typeof needed === "string")
      needs(report, [option, `a disk that is created as ${option.text}`], [disk.get(needed)]);
    if (type.text && !/^(UltraSSD|PremiumV2)/.test(type.text))
      excludes(
        report,
        [type, `a disk of type ${type.text}`],
        pick(disk, "disk_iops_read_write", "disk_mbps_read_write"),
      );
  },
};
