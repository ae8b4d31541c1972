import type { Rule } from "../frame/rule.ts";
import { excludes, needs } from "../values/presence.ts";

/** An identity lists ids exactly when some of it is user-assigned. */
export const identityIds: Rule = {
  code: "invalid-combination",
  refusedBy: "provider",
  docs: "https://learn.microsoft.com/entra/identity/managed-identities-azure-resources/overview",
  types: ["azure_*"],
  check(unit, report) {
    const identity = unit.has("identity") ? unit.get("identity") : undefined;
    if (!identity?.has("identity_ids") || !identity.has("type")) return;
    const type = identity.get("type");
    if (type.text === "UserAssigned") needs(report, [type, "a user-assigned identity"], [identity.get("identity_ids")]);
    if (type.text === "SystemAssigned")
      excludes(report, [type, "a system-assigned identity"], [identity.get("identity_ids")]);
  },
};
