import { formatAddress, type Input, type Instance, type Program } from "@ubx/plugin-sdk";
import { partsOf, readsAhead } from "@ubx/plugin-sdk/rules";

/** The address of an instance's block: its own, without the last key. */
const blockOf = ({ parent, resource }: Instance): string => within(parent, resource.address);
const within = (parent: Instance | undefined, address: string): string =>
  parent ? `${formatAddress(parent.path)}.${address}` : address;

/** The instance, and then each component around it. */
export function lineage(instance: Instance): Instance[] {
  return instance.parent ? [instance, ...lineage(instance.parent)] : [instance];
}

/** Finds the units and lookups that an instance waits for because of a `depends_on`, its own or a component's. */
export function explicitDependencies(instances: readonly Instance[]): (instance: Instance) => Instance[] {
  const byBlock = new Map<string, Instance[]>();
  for (const instance of instances) {
    for (const block of lineage(instance).map(blockOf)) {
      const members = byBlock.get(block) ?? [];
      byBlock.set(block, members);
      members.push(instance);
    }
  }
  return (instance) =>
    lineage(instance).flatMap(({ parent, resource }) =>
      resource.depends_on.flatMap((address) => byBlock.get(within(parent, address)) ?? []),
    );
}

/**
 * Tells whether an instance waits for the validation of an input of a component around it. All do, unless components feed
 * each other: that input may then be computed from the instance itself, so only those wait that need it.
 */
export function validationsAwaited(
  program: Program,
): (instance: Instance, component: Instance, input: Input) => boolean {
  const parts = readsAhead(program) ? partsOf(program) : undefined;
  const partOf = (instance: Instance): string =>
    lineage(instance)
      .map(({ resource }) => resource.address)
      .reverse()
      .join(".");
  return (instance, component, input) => {
    if (!parts) return true;
    const needed = new Set([partOf(instance)]);
    for (const name of needed) for (const other of parts.get(name)?.needs ?? []) needed.add(other);
    return needed.has(`${partOf(component)}.input.${input.name}`);
  };
}
