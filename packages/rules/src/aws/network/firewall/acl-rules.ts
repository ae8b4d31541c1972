import type { StackRule } from "../../../frame/rule.ts";
import { keyOf, repeats } from "../../../values/groups.ts";
import { inOrder } from "../../../values/order.ts";
import { protocolOf } from "./group-rules.ts";

/** Each rule of a network ACL has its own number, and a range of ports that is in order. */
export const aclRules: StackRule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AWSEC2/latest/APIReference/API_CreateNetworkAclEntry.html",
  types: ["aws_network_acl", "aws_network_acl_rule"],
  checkAll(units, report) {
    const rules = units.flatMap((unit) => {
      if (unit.is("aws_network_acl"))
        return [false, true].flatMap((egress) =>
          unit
            .all(egress ? "egress" : "ingress")
            .map((rule) => ({ rule, number: rule.get("rule_no"), list: keyOf(unit.address, egress) })),
        );
      const id = unit.get("network_acl_id");
      return {
        rule: unit,
        number: unit.get("rule_number"),
        list: keyOf(id.target("aws_network_acl")?.address ?? id.identity, unit.get("egress").or(false)),
      };
    });
    for (const [{ number }, first] of repeats(rules, (rule) => keyOf(rule.list, rule.number.number)))
      report(number, `another rule in the same direction has the number ${number.shown}`, {
        with: [[first.number, "it is first used here"]],
      });
    for (const { rule, number } of rules) {
      if ((number.number ?? 1) < 1 || (number.number ?? 1) > 32766)
        report(number, `${number.label} cannot be ${number.shown}: it must be from 1 to 32766`, {
          code: "invalid-value",
        });
      if (["6", "17"].includes(protocolOf(rule.get("protocol")) ?? ""))
        inOrder(report, rule.get("from_port"), rule.get("to_port"));
    }
  },
};
