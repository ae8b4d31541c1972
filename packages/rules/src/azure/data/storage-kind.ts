import type { Rule } from "../../frame/rule.ts";
import { excludes, isGiven, needs, pick } from "../../values/presence.ts";

/** A storage account's tier, kind and replication go together. */
export const storageKind: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://learn.microsoft.com/azure/storage/common/storage-account-overview#types-of-storage-accounts",
  types: ["azurerm_storage_account"],
  check(account, report) {
    const [tier, kind, replication] = [
      account.get("account_tier"),
      account.get("account_kind"),
      account.get("account_replication_type"),
    ];
    if (tier.text === "Premium" && replication.text?.includes("G"))
      report(replication, "a premium account is replicated only as LRS or ZRS", { with: [[tier, "because of this"]] });
    if (tier.text === "Standard" && kind.text === "BlockBlobStorage")
      report(kind, "an account of kind BlockBlobStorage must be premium", { with: [[tier, "the tier is here"]] });
    for (const feature of pick(account, "sftp_enabled", "nfsv3_enabled").filter(isGiven))
      needs(report, [feature, feature.label], [account.get("is_hns_enabled")]);
    const namespace = account.get("is_hns_enabled");
    if (namespace.bool === true)
      excludes(
        report,
        [namespace, "an account with a hierarchical namespace"],
        [account.get("blob_properties.versioning_enabled")],
        { likely: true },
      );
  },
};
