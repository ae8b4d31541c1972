// A security group's rules can be written in three ways, and this gives them one shape.
import type { Attribute } from "../../../frame/attribute.ts";
import type { Unit } from "../../../frame/unit.ts";
import { isGiven } from "../../../values/presence.ts";

export interface GroupRule {
  readonly at: Attribute;
  readonly form: "inline" | "grouped" | "single";
  /** Equal for the rules of one group. */
  readonly group: string | undefined;
  readonly direction: string | undefined;
  readonly protocol: Attribute;
  readonly peers: readonly Attribute[];
}

export const GROUP_TYPES = [
  "aws_security_group",
  "aws_security_group_rule",
  "aws_vpc_security_group_ingress_rule",
  "aws_vpc_security_group_egress_rule",
];

const PEERS = [
  "cidr_blocks",
  "ipv6_cidr_blocks",
  "prefix_list_ids",
  "security_groups",
  "source_security_group_id",
  "cidr_ipv4",
  "cidr_ipv6",
  "prefix_list_id",
  "referenced_security_group_id",
];
const peersOf = (rule: Attribute): readonly Attribute[] =>
  PEERS.flatMap((name) => (rule.has(name) ? rule.all(name) : [])).filter(isGiven);

export function groupRulesOf(unit: Unit): readonly GroupRule[] {
  if (unit.is("aws_security_group"))
    return ["ingress", "egress"].flatMap((direction) =>
      unit.all(direction).map((at) => ({
        at,
        form: "inline",
        group: unit.address,
        direction,
        protocol: at.get("protocol"),
        peers: peersOf(at),
      })),
    );
  const id = unit.get("security_group_id");
  const common = { at: unit, group: id.target("aws_security_group")?.address ?? id.identity, peers: peersOf(unit) };
  if (unit.is("aws_security_group_rule"))
    return [{ ...common, form: "grouped", direction: unit.get("type").text, protocol: unit.get("protocol") }];
  const direction = unit.is("aws_vpc_security_group_ingress_rule") ? "ingress" : "egress";
  return [{ ...common, form: "single", direction, protocol: unit.get("ip_protocol") }];
}

const NUMBERS = new Map([
  ["all", "-1"],
  ["icmp", "1"],
  ["tcp", "6"],
  ["udp", "17"],
  ["icmpv6", "58"],
]);

/** As a number, where it has a known name. */
export function protocolOf({ text, number }: Attribute): string | undefined {
  return number?.toString() ?? NUMBERS.get(text?.toLowerCase() ?? "") ?? text;
}
