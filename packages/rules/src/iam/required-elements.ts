import type { Attribute } from "../frame/attribute.ts";
import type { Rule } from "../frame/rule.ts";
import { checkValue } from "../limits/check-values.ts";
import { reportRepeats } from "../values/groups.ts";
import { isBlank, isGiven } from "../values/presence.ts";
import { POLICY_TYPES, forEachPolicy } from "./policies.ts";
import type { Pair } from "./statements.ts";

const WORDS = {
  identity: "an identity's policy",
  trust: "a trust policy",
  bucket: "a bucket's policy",
  key: "a key's policy",
  topic: "a topic's policy",
  resource: "a resource's policy",
  unused: "a policy",
};

const nameOf = ({ label }: Attribute): string => label.split(".").at(-1) ?? label;

/** Each kind of policy must have some elements, and must not have others. */
export const requiredElements: Rule = {
  code: "invalid-iam-policy",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_policies_elements.html",
  types: POLICY_TYPES,
  check(unit, reportTo) {
    forEachPolicy(unit, reportTo, ({ kind, statements }, report) => {
      const need = (pair: Pair): void => {
        if (pair.every(isBlank)) report(pair[0], `a statement of ${WORDS[kind]} needs ${nameOf(pair[0])}`);
      };
      const forbid = (elements: readonly Attribute[]): void => {
        for (const element of elements.filter(isGiven))
          report(element, `${WORDS[kind]} cannot have ${nameOf(element)}`);
      };
      if (kind === "unused") return;
      for (const { action, resource, principal, sid } of statements) {
        need(action);
        if (kind === "identity") forbid(principal);
        else need(principal);
        if (kind === "trust") forbid([...resource, principal[1]]);
        else if (kind === "identity" || kind === "bucket") need(resource);
        for (const [plain, negated] of [action, resource, principal])
          if (isGiven(plain) && isGiven(negated))
            report(negated, `a statement cannot have both ${nameOf(plain)} and ${nameOf(negated)}`);
        if (kind === "identity" || kind === "trust")
          checkValue(sid, { orEmpty: true, characters: { allowed: "aA0" } }, report);
      }
      if (kind === "identity" || kind === "trust" || kind === "topic")
        reportRepeats(
          report,
          statements.map(({ sid }) => sid),
          ({ text }) => text || undefined,
          (later) => `two statements have the Sid ${later.shown}`,
        );
    });
  },
};
