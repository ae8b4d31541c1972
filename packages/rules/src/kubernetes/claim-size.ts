import type { Rule } from "../frame/rule.ts";
import { needs } from "../values/presence.ts";

/** A claim says how much storage it wants, and how it will be used. */
export const claimSize: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://kubernetes.io/docs/concepts/storage/persistent-volumes/#persistentvolumeclaims",
  types: ["kubernetes_persistent_volume_claim_v1"],
  check(claim, report) {
    needs(
      report,
      [claim, "a claim"],
      [claim.get("spec.access_modes"), claim.get("spec.resources.requests").at("storage")],
    );
  },
};
