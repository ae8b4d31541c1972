import type { Rule } from "../../frame/rule.ts";
import { checkPaths } from "../../limits/check-values.ts";
import type { ValueLimits } from "../../limits/limits.ts";
import { checkRecordValues } from "../../values/records.ts";

/** Cloud DNS takes whole names that end in a dot, and a record's name lies in its zone. */
export const dnsNames: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://cloud.google.com/dns/docs/records-overview",
  types: ["google_dns_managed_zone", "google_dns_record_set"],
  check(unit, report) {
    const whole: ValueLimits = { suffix: "." };
    if (unit.is("google_dns_managed_zone")) return checkPaths(unit, { dns_name: whole }, report);
    const [name, type] = [unit.get("name"), unit.get("type").text];
    checkPaths(unit, type === "CNAME" ? { name: whole, rrdatas: whole } : { name: whole }, report);
    checkRecordValues(type, unit.get("rrdatas"), report);
    const apex = unit.get("managed_zone").target("google_dns_managed_zone")?.get("dns_name");
    const [own, zone] = [name.followed.text?.toLowerCase(), apex?.text?.toLowerCase()];
    if (!apex || !own?.endsWith(".") || !zone?.endsWith(".")) return;
    const details = { code: "resource-conflict", with: [[apex, "the zone's name is here"]] } as const;
    if (own === zone && type === "CNAME") report(name, "a zone's own name cannot have a CNAME", details);
    if (!`.${own}`.endsWith(`.${zone}`)) report(name, `${name.shown} does not lie in the zone ${apex.shown}`, details);
  },
};
