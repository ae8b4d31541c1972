import { nearest } from "@ubx/diagnostics";
import type { Attribute } from "../frame/attribute.ts";
import type { Report, Rule } from "../frame/rule.ts";
import { checkValue } from "../limits/check-values.ts";
import { listed } from "../limits/prose.ts";
import { POLICY_TYPES, forEachPolicy } from "./policies.ts";

const OF_POLICY = ["Version", "Id", "Statement"];
const OF_STATEMENT = [
  "Sid",
  "Effect",
  "Principal",
  "NotPrincipal",
  "Action",
  "NotAction",
  "Resource",
  "NotResource",
  "Condition",
];

function checkElements(object: Attribute, allowed: readonly string[], report: Report): void {
  for (const [name, value] of object.entries) {
    const meant = allowed.includes(name) ? undefined : (nearest(name, allowed) ?? "");
    if (meant !== undefined)
      report(value, `a policy has no element ${JSON.stringify(name.slice(0, 40))} here`, {
        help: meant ? `did you mean "${meant}"?` : `write ${listed(allowed, "or")}`,
      });
  }
}

/** A policy in JSON has the elements that the grammar gives it. */
export const grammar: Rule = {
  code: "invalid-iam-policy",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_policies_grammar.html",
  types: POLICY_TYPES,
  check(unit, reportTo) {
    forEachPolicy(unit, reportTo, ({ kind, json, statements }, report) => {
      // The provider takes an empty document for "no policy" in some places.
      if (!json?.count || json.place.declared?.kind === "named") return;
      checkElements(json, OF_POLICY, report);
      const [version, list] = [json.at("Version"), json.at("Statement")];
      checkValue(version, { values: ["2012-10-17", "2008-10-17"] }, report, () => ({ meant: "2012-10-17" }));
      if (kind === "identity" && version.isUnset)
        report(version, 'a policy needs Version = "2012-10-17"', { likely: true });
      if (list.count === 0)
        report(list, "a policy needs a statement", { likely: kind !== "identity" && kind !== "trust" });
      for (const { at } of statements) {
        checkElements(at, OF_STATEMENT, report);
        checkValue(at.at("Effect"), { values: ["Allow", "Deny"] }, report);
        if (at.at("Effect").isUnset) report(at.at("Effect"), "a statement needs Effect");
      }
    });
  },
};
