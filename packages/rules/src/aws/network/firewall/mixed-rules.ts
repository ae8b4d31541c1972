import type { Rule } from "../../../frame/rule.ts";
import { GROUP_TYPES, groupRulesOf } from "./group-rules.ts";

/** A group that lists its own rules removes those that other resources add. */
export const mixedRules: Rule = {
  code: "resource-conflict",
  refusedBy: "provider",
  docs: "https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/security_group",
  types: GROUP_TYPES.slice(1),
  check(unit, report) {
    const [id, [rule]] = [unit.get("security_group_id"), groupRulesOf(unit)];
    const direction = ["ingress", "egress"].find((one) => one === rule?.direction);
    const inline = direction && id.target("aws_security_group")?.get(direction);
    if (inline && inline.count && !inline.isIgnored)
      report(
        id,
        `${inline.unit.address} lists its own ${direction} rules, so it will remove this one at a later apply`,
        { likely: true, with: [[inline, "its rules are here"]], help: "write all of the group's rules in one way" },
      );
  },
};
