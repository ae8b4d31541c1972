import type { Attribute } from "../../../frame/attribute.ts";
import type { Rule } from "../../../frame/rule.ts";
import { inOrder } from "../../../values/order.ts";
import { GROUP_TYPES, groupRulesOf, protocolOf } from "./group-rules.ts";

const NOT_PROTOCOLS = /^(https?|ssh|rdp|ftp|smtp|dns|mysql|postgres(ql)?|any|\*)$/i;

/** A rule's ports fit its protocol. */
export const rulePorts: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AWSEC2/latest/APIReference/API_IpPermission.html",
  types: GROUP_TYPES,
  check(unit, report) {
    for (const { at, form, protocol } of groupRulesOf(unit)) {
      const [from, to, number] = [at.get("from_port"), at.get("to_port"), protocolOf(protocol)];
      const isAbove = (most: number): Attribute | undefined => [from, to].find((port) => (port.number ?? 0) > most);
      if (number && NOT_PROTOCOLS.test(number))
        report(protocol, `${protocol.shown} is not an IP protocol`, {
          code: "invalid-value",
          help: 'write "tcp", "udp", "icmp", a protocol\'s number, or "-1" for all',
        });
      else if (number === "6" || number === "17") {
        const wrong =
          isAbove(65535) ?? (from.number === to.number ? undefined : [from, to].find((port) => (port.number ?? 0) < 0));
        if (wrong)
          report(wrong, `${wrong.label} cannot be ${wrong.shown}: it must be from 0 to 65535`, {
            code: "invalid-value",
          });
        else if (from.isUnset || to.isUnset) report(at, "a TCP or UDP rule needs from_port and to_port");
        else inOrder(report, from, to);
      } else if (number === "1") {
        const wrong = isAbove(255);
        if (wrong)
          report(wrong, `${wrong.label} is an ICMP type or code here, so it must be from -1 to 255`, {
            code: "invalid-value",
          });
      } else if (number === "-1" && form !== "grouped") {
        const wrong = [from, to].find((port) => (form === "inline" ? Boolean(port.number) : (port.number ?? 0) > 0));
        if (wrong)
          report(
            wrong,
            `a rule for all protocols ${form === "inline" ? "must have the ports 0 and 0" : "cannot have ports"}`,
            { with: [[protocol, "this means all protocols"]] },
          );
      }
    }
  },
};
