import { providerLimits } from "../provider/tables.ts";
import type { FindingDetails, Report, Rule } from "../frame/rule.ts";
import { rowsOf } from "../limits/tables.ts";
import { leavesOf, type Leaf } from "../values/leaves.ts";

/** The form of the id of a type's resources. */
const idFormOf = rowsOf<string>("id");

const nounOf = (form: string): string => form.split("/").at(-2) ?? form;
const NAMES =
  /^(resource_group|virtual_network|storage_account|network_security_group|route_table|server|account|namespace|zone|private_dns_zone)_name$/;
const PRINCIPALS = /^(principal_id|object_id)$/;
/** Some other services take an application's client id for its principal. */
const BY_OBJECT_ID = ["azurerm_role_assignment", "azurerm_key_vault_access_policy", "azurerm_key_vault"];

function checkLeaf({ attribute, path, names }: Leaf, report: Report): void {
  const { reference, unit, label, shown } = attribute;
  if (reference?.unit.package !== "azure" || reference.rest.length > 0) return;
  const { azureId, format, characters } = providerLimits(unit.type)?.attributes[path] ?? {};
  const [name = "", read] = [names.at(-1), reference.attribute];
  const form = read === "id" ? idFormOf(reference.unit.type) : undefined;
  const refuse = (wanted: string, details: FindingDetails): void =>
    report(
      attribute,
      `${label} takes ${wanted}, and ${shown} is ${form ? `an id under ${nounOf(form)}` : `a ${read}`}`,
      details,
    );
  if (read === "name") {
    if (azureId || format === "azureId" || (name === "scope" && unit.is("azurerm_role_assignment")))
      refuse("an id", { readInstead: "id" });
    else if (name === "location") refuse("a location", { readInstead: "location", likely: true });
  } else if (read === "client_id" && PRINCIPALS.test(name) && unit.is(...BY_OBJECT_ID))
    refuse("a principal's id", { readInstead: "principal_id", likely: true });
  else if (!form) return;
  else if (azureId && azureId.toLowerCase() !== form.toLowerCase()) refuse(`an id under ${nounOf(azureId)}`, {});
  else if (PRINCIPALS.test(name))
    refuse("a principal's id", {
      readInstead: reference.unit.is("azurerm_user_assigned_identity") ? "principal_id" : undefined,
    });
  else if (format === "uuid") refuse("a UUID", {});
  else if (name === "location") refuse("a location", { readInstead: "location" });
  else if (NAMES.test(name) || (characters && !characters.allowed.includes("/")))
    refuse("a name", { readInstead: "name" });
}

/** An Azure id is of the kind of resource that its attribute takes, and neither an id nor a name stands for the other. */
export const azureReference: Rule = {
  code: "wrong-reference",
  refusedBy: "provider",
  docs: "https://learn.microsoft.com/azure/azure-resource-manager/templates/template-functions-resource#resourceid",
  types: ["azure_*"],
  check(unit, report) {
    for (const leaf of leavesOf(unit)) checkLeaf(leaf, report);
  },
};
