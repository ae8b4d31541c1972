import { apiLimits } from "../api/tables.ts";
import { objectNameLimits } from "../kubernetes/names.ts";
import { providerLimits } from "../provider/tables.ts";
import type { Attribute } from "../frame/attribute.ts";
import type { Rule } from "../frame/rule.ts";
import type { Unit } from "../frame/unit.ts";
import { breachOf } from "../limits/breach.ts";
import type { ValueLimits } from "../limits/limits.ts";
import { forType } from "../values/by-type.ts";
import { NAME_RULES } from "./name-limits.ts";
import { namingOf } from "./pulumi-naming.ts";

/** With one of these, the provider or the cloud makes the name. */
const INSTEAD = ["name_prefix", "bucket_prefix", "generate_name"];

function limitsOnName(unit: Unit, name: Attribute): readonly ValueLimits[] {
  const path = name.path.join(".");
  const [attribute, ofRule] = forType(NAME_RULES, unit) ?? [];
  const all = [
    attribute === path ? ofRule : undefined,
    objectNameLimits(unit),
    providerLimits(unit.type)?.attributes[path],
    apiLimits(unit.type)?.[path],
  ];
  return all.flatMap((limits) => limits ?? []);
}

/** Where a name has a fixed part or comes from a list, Pulumi does not simply append to the unit's own. */
const isSpecial = ({ values, prefix, suffix, format, anyOf, patterns }: ValueLimits): boolean =>
  Boolean(values ?? prefix ?? suffix ?? format ?? anyOf ?? patterns?.some((pattern) => pattern.includes("alias/")));

/** The name that Pulumi makes up for a unit without one is a name that is allowed. */
export const automaticName: Rule = {
  code: "invalid-auto-name",
  refusedBy: "api",
  docs: "https://www.pulumi.com/docs/iac/concepts/resources/names/#autonaming",
  types: ["aws_*", "azure_*", "gcp_*", "kubernetes_*"],
  check(unit, report) {
    const naming = unit.stack.engine === "pulumi" ? namingOf(unit) : undefined;
    if (
      !naming ||
      !unit.has(naming.attribute.split(".", 1).join()) ||
      (unit.package === "kubernetes" && !objectNameLimits(unit))
    )
      return;
    const name = unit.get(naming.attribute);
    const holder = name.place.parent ?? unit;
    if (!name.isUnset || INSTEAD.some((other) => holder.has(other) && !holder.get(other).isUnset)) return;
    const all = limitsOnName(unit, name);
    if (all.some(isSpecial)) return;
    const own = unit.instance.logicalName;
    const made = (naming.rework?.(own) ?? own) + naming.suffix;
    // Only what the unit's own name brings is judged: a limit that the simplest name breaks too is one that Pulumi knows of.
    const limits = all.filter((one) => !breachOf(`abc${naming.suffix}`, one));
    const breach = [{ maxLength: naming.most }, ...limits]
      .map((one) => breachOf(made, one) && breachOf(own + naming.suffix, one) && breachOf(made, one))
      .find(Boolean);
    if (breach)
      report(
        name,
        `Pulumi would name this like ${JSON.stringify(made.slice(0, 100))}, and ${name.label} must ${breach.requirement}`,
        { likely: unit.isAdopted || naming.isAssumed, help: `set ${name.label}, or rename the unit` },
      );
  },
};
