import { formatAddress, type Instance } from "@ubx/plugin-sdk";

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
