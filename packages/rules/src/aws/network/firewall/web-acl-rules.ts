import type { Rule } from "../../../frame/rule.ts";
import { reportRepeats } from "../../../values/groups.ts";
import { excludes, isBlank, isGiven, needs, pick, type Cause } from "../../../values/presence.ts";

const GROUPS = ["statement.managed_rule_group_statement", "statement.rule_group_reference_statement"];

/** A web ACL's rules have their own names and priorities. One that uses a rule group overrides an action, and any other has one. */
export const webAclRules: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/waf/latest/APIReference/API_Rule.html",
  types: ["aws_wafv2_web_acl"],
  check(acl, report) {
    for (const name of ["priority", "name"])
      reportRepeats(
        report,
        acl.all(`rule.${name}`),
        ({ identity }) => identity,
        (later, first) => `${first} has the ${name} ${later.shown} too`,
      );
    for (const rule of acl.all("rule")) {
      const groups = pick(rule, ...GROUPS);
      const group = groups.find(isGiven);
      if (!group && !groups.every(isBlank)) continue;
      const cause: Cause = [
        group ?? acl,
        group ? "a rule that uses a rule group" : "a rule with a statement of its own",
      ];
      const [wanted, unwanted] = group ? ["override_action", "action"] : ["action", "override_action"];
      if (isGiven(rule.get(unwanted))) excludes(report, cause, [rule.get(unwanted)], { help: `use ${wanted} instead` });
      else needs(report, cause, [rule.get(wanted)]);
    }
  },
};
