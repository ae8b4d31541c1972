import { nearest } from "@ubx/diagnostics";
import type { Rule } from "../frame/rule.ts";

const REGIONS =
  `australiacentral australiacentral2 australiaeast australiasoutheast austriaeast belgiumcentral brazilsouth brazilsoutheast canadacentral
  canadaeast centralindia centralus chilecentral denmarkeast eastasia eastus eastus2 francecentral francesouth germanynorth germanywestcentral
  indonesiacentral israelcentral italynorth japaneast japanwest jioindiacentral jioindiawest koreacentral koreasouth malaysiawest mexicocentral
  newzealandnorth northcentralus northeurope norwayeast norwaywest polandcentral qatarcentral southafricanorth southafricawest southcentralus
  southeastasia southindia spaincentral swedencentral swedensouth switzerlandnorth switzerlandwest uaecentral uaenorth uksouth ukwest
  westcentralus westeurope westindia westus westus2 westus3`.split(/\s+/);

/** A location is one of Azure's regions. One that is not known, and not like a known one, may be new or in another cloud. */
export const locationName: Rule = {
  code: "unlisted-value",
  refusedBy: "api",
  docs: "https://learn.microsoft.com/azure/reliability/regions-list",
  types: ["azure_*"],
  check(unit, report) {
    const location = unit.has("location") ? unit.get("location") : undefined;
    const name = location?.text?.toLowerCase().replaceAll(" ", "");
    if (!location || !name || REGIONS.includes(name) || REGIONS.includes(name.replace(/(\d|euap|stage|stg)+$/, "")))
      return;
    const letters = (text: string): string => [...text.replace(/[^a-z]/g, "")].sort().join("");
    const meant = REGIONS.find((region) => letters(region) === letters(name)) ?? nearest(name, REGIONS);
    if (meant || /[-_]/.test(name)) report(location, `${location.shown} is not a known location`, { meant });
  },
};
