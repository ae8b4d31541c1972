// Ways in which the stack's providers differ from Terraform's, and that a plan from state would not show.
import type { TerraformProvider, Value } from "@ubx/plugin-sdk";
import { storedProvider } from "../state/provider-addresses.ts";
import type { StateResource } from "../state/snapshot.ts";
import type { Match } from "./matching.ts";

/** A provider has the same namespace and type in both registries. */
const SOURCE = /provider\["[^"/]+\/([^"]+)"\]/;

const sourceOf = (provider: string): string | undefined => SOURCE.exec(provider)?.[1];

function otherSources(matches: readonly Match[], providers: readonly TerraformProvider[]): string[] {
  return matches.flatMap(({ object, unit }) => {
    const [old, now] = [sourceOf(object.provider), sourceOf(storedProvider(providers, unit.provider))];
    if (old === undefined || old === now) return [];
    return `Terraform managed ${object.type} with the provider ${old}, and the stack uses ${now}. To keep the former, set source in the provider block`;
  });
}

/** Two configurations of a provider usually stand for two regions or accounts. */
function mergedConfigurations(matches: readonly Match[]): string[] {
  const first = new Map<string, Match>();
  const warnings = new Map<string, string>();
  const configuration = ({ object }: Match): string => object.provider.replace(SOURCE, "");
  for (const match of matches) {
    const { object, unit } = match;
    const other = first.get(unit.provider) ?? match;
    first.set(unit.provider, other);
    if (configuration(other) !== configuration(match))
      warnings.set(
        `${unit.provider} ${object.provider}`,
        `${other.unit.address} and ${unit.address} have one provider block, but Terraform managed them with ${other.object.provider} and ${object.provider}. See that it reaches both`,
      );
  }
  return [...warnings.values()];
}

const isSet = (value: Value): boolean =>
  typeof value === "object" ? Object.keys(value ?? {}).length > 0 : Boolean(value);

/** OpenTofu drops these without a word. A provider that has a later version of the type's schema upgrades them instead. */
function lostAttributes(matches: readonly Match[], read: readonly StateResource[]): string[] {
  const upgraded = new Map(read.map(({ type, name, instances: [first] }) => [`${type}.${name}`, first]));
  const lost = new Map<string, Set<string>>();
  for (const { object, unit } of matches) {
    const kept = upgraded.get(unit.tofuAddress);
    for (const { attributes, schema_version: version } of object.instances)
      for (const [name, value] of Object.entries(attributes))
        if (kept && version === kept.schema_version && !Object.hasOwn(kept.attributes, name) && isSet(value))
          lost.set(object.type, (lost.get(object.type) ?? new Set<string>()).add(name));
  }
  return [...lost].map(
    ([type, names]) =>
      `the stack's version of the provider lacks ${[...names].join(", ")} of ${type}, so state leaves that out. To keep Terraform's version, set source and version in the provider block`,
  );
}

export function providerWarnings(
  matches: readonly Match[],
  providers: readonly TerraformProvider[],
  read: readonly StateResource[],
): string[] {
  return [
    ...new Set(otherSources(matches, providers)),
    ...mergedConfigurations(matches),
    ...lostAttributes(matches, read),
  ];
}
