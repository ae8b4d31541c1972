import type { Attribute } from "../../frame/attribute.ts";
import type { Report, StackRule } from "../../frame/rule.ts";
import type { Unit } from "../../frame/unit.ts";
import { listed } from "../../limits/prose.ts";
import { keyOf, reportRepeats } from "../../values/groups.ts";
import { isBlank, isGiven, pick } from "../../values/presence.ts";
import { isPortRange } from "../../values/ranges.ts";

const rulesOf = (unit: Unit): readonly Attribute[] =>
  unit.is("azurerm_network_security_group") ? unit.all("security_rule") : [unit];

function groupOf(unit: Unit): string | undefined {
  if (unit.is("azurerm_network_security_group")) return unit.address;
  const name = unit.get("network_security_group_name");
  return (
    name.target("azurerm_network_security_group")?.address ??
    keyOf(unit.account, unit.get("resource_group_name").identity, name.identity)
  );
}

function checkSide(rule: Attribute, side: string, report: Report): void {
  const ports = pick(rule, `${side}_port_range`, `${side}_port_ranges`);
  const addresses = pick(
    rule,
    `${side}_address_prefix`,
    `${side}_address_prefixes`,
    `${side}_application_security_group_ids`,
  );
  for (const choices of [ports, addresses]) {
    const [first, second] = choices.filter(isGiven);
    if (first && second) report(second, `${second.label} cannot be set together with ${first.label}`);
    if (choices.every(isBlank))
      report(
        rule,
        `a rule needs ${listed(
          choices.map(({ label }) => label),
          "or",
        )}`,
      );
  }
  for (const port of [...rule.all(`${side}_port_range`), ...rule.all(`${side}_port_ranges`)])
    if (port.text && port.text !== "*" && !isPortRange(port.text))
      report(port, `${port.shown} must be a port, a range of ports, or "*"`, { code: "invalid-value" });
  for (const prefix of rule.all(`${side}_address_prefixes`))
    if (/^(\*|[A-Za-z][\w.]*)$/.test(prefix.text ?? ""))
      report(prefix, `a list of prefixes cannot hold ${prefix.shown}`, {
        code: "invalid-value",
        help: `a tag or "*" goes in ${side}_address_prefix`,
      });
}

/** A security rule gives each of its ports and addresses in one way, and has its own priority in its direction. */
export const securityRules: StackRule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://learn.microsoft.com/azure/virtual-network/network-security-groups-overview#security-rules",
  types: ["azurerm_network_security_group", "azurerm_network_security_rule"],
  checkAll(units, report) {
    const rules = units.flatMap(rulesOf);
    for (const rule of rules) for (const side of ["source", "destination"]) checkSide(rule, side, report);
    const key = ({ unit, number, place }: Attribute): string | undefined =>
      keyOf(groupOf(unit), place.parent?.get("direction").text, number);
    reportRepeats(
      report,
      rules.map((rule) => rule.get("priority")),
      key,
      (later, first) => `${first} has the priority ${later.shown} in the same direction`,
      { code: "resource-conflict" },
    );
    for (const name of units.flatMap((unit) =>
      unit.is("azurerm_network_security_rule") ? unit.get("network_security_group_name") : [],
    )) {
      const inline = name.target("azurerm_network_security_group")?.get("security_rule");
      if (inline?.count && !inline.isIgnored)
        report(name, `${inline.unit.address} lists its own rules, so it will remove this one at a later apply`, {
          code: "resource-conflict",
          likely: true,
          with: [[inline, "its rules are here"]],
        });
    }
  },
};
