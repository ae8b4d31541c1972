// What `--target` reaches.
import { covers, parseAddress, type Instance } from "@ubx/ir";

/** Whether `address` is one of `outer`, an instance of one, or inside one. */
export function isCovered(address: string, outer: readonly string[]): boolean {
  const path = parseAddress(address) ?? [];
  return outer.map(parseAddress).some((target) => target && covers(target, path));
}

const blockKey = ({ parent }: Instance, block: string): string => `${parent?.address ?? ""} ${block}`;

/** What a plan or an apply reaches: the chosen instances, the components around them, and all that they depend on. */
export function withDependencies(all: readonly Instance[], chosen: Iterable<Instance>): Set<Instance> {
  // To depend on a block is to depend on each of its instances, and on all that is inside them.
  const unreached = new Map<string, Instance[]>();
  for (const instance of all)
    for (let holder: Instance | undefined = instance; holder; holder = holder.parent) {
      const key = blockKey(holder, holder.resource.address);
      const members = unreached.get(key) ?? [];
      members.push(instance);
      unreached.set(key, members);
    }

  const reached = new Set(chosen);
  // A set's iterator also visits what is added on the way.
  for (const instance of reached) {
    if (instance.parent) reached.add(instance.parent);
    for (const key of instance.resource.dependencies.map((block) => blockKey(instance, block))) {
      for (const member of unreached.get(key) ?? []) reached.add(member);
      unreached.delete(key);
    }
  }
  return reached;
}

/** What a destroy reaches: the chosen entries of state and all that depend on them, in the order of `all`. */
export function withDependents<Entry>(
  all: readonly Entry[],
  chosen: readonly Entry[],
  idOf: (entry: Entry) => string,
  dependenciesOf: (entry: Entry) => readonly string[],
): Entry[] {
  const dependents = new Map(all.map((entry): [string, string[]] => [idOf(entry), []]));
  for (const entry of all) for (const id of dependenciesOf(entry)) dependents.get(id)?.push(idOf(entry));
  const reached = new Set(chosen.map(idOf));
  for (const id of reached) for (const dependent of dependents.get(id) ?? []) reached.add(dependent);
  return all.filter((entry) => reached.has(idOf(entry)));
}

/** The chosen instances, and each one whose `withDependencies` would reach one of them. */
export function withDependentInstances(all: readonly Instance[], chosen: Iterable<Instance>): Set<Instance> {
  const dependents = new Map<Instance | string, Instance[]>();
  for (const instance of all) {
    const blocks = instance.resource.dependencies.map((block) => blockKey(instance, block));
    for (const key of instance.parent ? [instance.parent, ...blocks] : blocks)
      if (!dependents.get(key)?.push(instance)) dependents.set(key, [instance]);
  }

  const reached = new Set(chosen);
  for (const instance of reached) {
    const keys: (Instance | string)[] = [instance];
    for (let holder: Instance | undefined = instance; holder; holder = holder.parent)
      keys.push(blockKey(holder, holder.resource.address));
    for (const key of keys) {
      for (const dependent of dependents.get(key) ?? []) reached.add(dependent);
      dependents.delete(key);
    }
  }
  return reached;
}
