// Changes to state that touch no real object. Each gives a new state, and leaves its argument alone.
import { covers, formatAddress, logicalName, type Address } from "@ubx/ir";
import { EngineError, type Change } from "@ubx/plugin-sdk/engine";
import { AddressBook, isManaged, sourcePosition } from "./addresses.ts";
import { resourcesOf, ROOT_TYPE, type Deployment, type StateResource } from "./deployment.ts";
import { COMPONENT_TYPE, formatUrn, parseUrn } from "./urn.ts";

export interface Edited {
  readonly state: Deployment;
  readonly changes: readonly Change[];
}

export function referencesOf(resource: StateResource): string[] {
  const { parent, dependencies, propertyDependencies, deletedWith, provider } = resource;
  const byProperty = Object.values(propertyDependencies ?? {}).flat();
  return [parent, deletedWith, provider?.replace(/::[^:]*$/, ""), ...(dependencies ?? []), ...byProperty].flatMap(
    (urn) => urn || [],
  );
}

/** A reference that `rewrite` gives nothing for is dropped. */
export function withReferences(resource: StateResource, rewrite: (urn: string) => string | undefined): StateResource {
  const all = (urns: readonly string[] | null | undefined): string[] =>
    (urns ?? []).flatMap((urn) => rewrite(urn) ?? []);
  const { parent, dependencies, propertyDependencies, deletedWith } = resource;
  return {
    ...resource,
    parent: parent && rewrite(parent),
    deletedWith: deletedWith && rewrite(deletedWith),
    dependencies: dependencies && all(dependencies),
    propertyDependencies:
      propertyDependencies &&
      Object.fromEntries(Object.entries(propertyDependencies).map(([key, urns]) => [key, all(urns)])),
  };
}

/** The resources of state that any of the addresses covers. */
export function covered(state: Deployment | undefined, addresses: readonly Address[]): StateResource[] {
  if (addresses.length === 0) return [];
  const book = new AddressBook(state);
  return resourcesOf(state).filter(
    ({ urn, type }) => !type.startsWith("pulumi:") && addresses.some((address) => covers(address, book.before(urn))),
  );
}

export function forget(state: Deployment, forgotten: readonly StateResource[]): Edited {
  const book = new AddressBook(state);
  const urns = new Set(forgotten.map(({ urn }) => urn));
  const kept = resourcesOf(state).filter(({ urn }) => !urns.has(urn));
  // A component stays for as long as something in it does, such as a unit that is moving out of it.
  const parents = new Map(resourcesOf(state).map(({ urn, parent }) => [urn, parent]));
  for (const resource of kept) for (let urn = resource.parent; urn && urns.delete(urn);) urn = parents.get(urn);

  const resources = resourcesOf(state)
    .filter(({ urn }) => !urns.has(urn))
    .map((resource) => withReferences(resource, (urn) => (urns.has(urn) ? undefined : urn)));
  const changes = forgotten
    .filter((resource) => isManaged(resource) && urns.has(resource.urn))
    .map(({ urn }): Change => ({ address: formatAddress(book.before(urn)), action: "forget" }));
  return { state: { ...state, resources }, changes };
}

/** Pulumi looks in state, and not in the program, for whether a delete leaves the object. */
export function retain(state: Deployment, retained: readonly StateResource[]): Deployment {
  const urns = new Set(retained.map(({ urn }) => urn));
  const mark = (resource: StateResource): StateResource =>
    urns.has(resource.urn) ? { ...resource, retainOnDelete: true } : resource;
  return { ...state, resources: resourcesOf(state).map(mark) };
}

/** Pulumi wants each resource after all that it refers to, and one that waits to be deleted after its replacement. */
export function inDependencyOrder(resources: readonly StateResource[]): StateResource[] {
  const byUrn = new Map<string, StateResource>();
  for (const resource of resources) if (!resource.delete || !byUrn.has(resource.urn)) byUrn.set(resource.urn, resource);
  const visited = new Set<StateResource>();
  const ordered: StateResource[] = [];
  const visit = (resource: StateResource | undefined): void => {
    if (!resource || visited.has(resource)) return;
    visited.add(resource);
    for (const urn of [resource.urn, ...referencesOf(resource)]) visit(byUrn.get(urn));
    ordered.push(resource);
  };
  resources.forEach(visit);
  return ordered;
}

/** Where `address`, which `from` covers, goes. Moving a whole block keeps its instances' keys. */
function destination(address: Address, from: Address, to: Address): Address {
  const [source, target, own] = [from.at(-1), to.at(-1), address[from.length - 1]];
  if (!source || !target || !own || source.keyword !== target.keyword || source.type !== target.type)
    throw new EngineError(
      `${formatAddress(from)} and ${formatAddress(to)} have different types`,
      "a move cannot change a type",
    );
  const key = target.key ?? (source.key === undefined ? own.key : undefined);
  return [...to.slice(0, -1), { ...target, key }, ...address.slice(from.length)];
}

export function move(state: Deployment, from: Address, to: Address): Edited {
  const book = new AddressBook(state);
  const moving = new Set(covered(state, [from]));
  const staying = resourcesOf(state).filter((resource) => !moving.has(resource));
  const root = staying.find(({ type }) => type === ROOT_TYPE);
  if (!root) return { state, changes: [] };

  const urnAt = new Map(staying.map(({ urn }) => [formatAddress(book.before(urn)), urn]));
  const taken = new Set(staying.map(({ urn }) => urn));
  const added: StateResource[] = [];

  function place(address: Address, type: string): { urn: string; parent: string; sourcePosition: string } {
    const parent = componentAt(address.slice(0, -1));
    const outer = parseUrn(parent);
    const urn = formatUrn({
      ...outer,
      types: [...(address.length > 1 ? outer.types : []), type],
      name: logicalName(address),
    });
    if (taken.has(urn) || urnAt.has(formatAddress(address)))
      throw new EngineError(`state already has ${formatAddress(address)}, or another resource with its logical name`);
    taken.add(urn);
    urnAt.set(formatAddress(address), urn);
    return { urn, parent, sourcePosition: sourcePosition(address) };
  }
  function componentAt(address: Address): string {
    const existing = urnAt.get(formatAddress(address));
    if (existing !== undefined) return existing;
    const placed = place(address, COMPONENT_TYPE);
    added.push({ ...placed, type: COMPONENT_TYPE, custom: false });
    return placed.urn;
  }

  const places = new Map<string, ReturnType<typeof place>>();
  const changes: Change[] = [];
  for (const resource of moving) {
    if (places.has(resource.urn)) continue;
    const before = book.before(resource.urn);
    const after = destination(before, from, to);
    places.set(resource.urn, place(after, resource.type));
    if (isManaged(resource))
      changes.push({ address: formatAddress(after), action: "move", movedFrom: formatAddress(before) });
  }
  const renamed = resourcesOf(state).map((resource) => ({
    ...withReferences(resource, (urn) => places.get(urn)?.urn ?? urn),
    ...places.get(resource.urn),
  }));
  return { state: { ...state, resources: inDependencyOrder([...renamed, ...added]) }, changes };
}
