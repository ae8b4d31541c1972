import type { StackRule } from "../../../frame/rule.ts";
import { keyOf, repeats } from "../../../values/groups.ts";
import { GROUP_TYPES, groupRulesOf, protocolOf } from "./group-rules.ts";

/** A security group has each rule once. */
export const repeatedRule: StackRule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AWSEC2/latest/APIReference/API_AuthorizeSecurityGroupIngress.html",
  types: GROUP_TYPES,
  checkAll(units, report) {
    const permissions = units.flatMap(groupRulesOf).flatMap(({ at, group, direction, protocol, peers }) => {
      const number = protocolOf(protocol);
      const ports = number === "-1" ? [] : [at.get("from_port").number, at.get("to_port").number];
      return peers.map((peer) => ({ peer, key: keyOf(group, direction, number, ...ports, peer.identity) }));
    });
    // Within one resource, the provider may merge them.
    for (const [{ peer }, first] of repeats(permissions, ({ key }) => key))
      if (peer.unit !== first.peer.unit)
        report(peer, `${first.peer.unit.address} has the same rule for ${peer.shown}`, {
          with: [[first.peer, "the other rule is here"]],
        });
  },
};
