// For a resource outside the targets, Pulumi carries over each old dependency that has not been registered yet. CLI 3.125 may
// do so twice, or for one that the program registers later, and then fails with "registered twice". So a targeted run goes
// without the dependencies that the program no longer has, and they are put back when it ends.
import { formatAddress, type Instance } from "@ubx/ir";
import { withDependencies } from "@ubx/plugin-sdk/rules";
import type { AddressBook } from "../state/addresses.ts";
import { resourcesOf, type Deployment, type StateResource } from "../state/deployment.ts";
import { inDependencyOrder, withReferences } from "../state/edits.ts";
import type { Declarations } from "./declarations.ts";

const dependenciesOf = ({ dependencies, propertyDependencies }: StateResource): string[] =>
  [dependencies, ...Object.values(propertyDependencies ?? {})].flatMap((urns) => urns ?? []);

/** The state without those dependencies, and the resources that have lost one, as they were. */
export function detachStale(
  state: Deployment,
  targets: readonly string[],
  { evaluation: { instances } }: Declarations,
  book: AddressBook,
): { readonly state: Deployment; readonly detached: readonly StateResource[] } {
  const byAddress = new Map(instances.map((instance) => [instance.address, instance]));
  /** What a TypeScript component or a manifest makes belongs to that block. */
  function ownerOf(urn: string): Instance | undefined {
    const path = book.before(urn);
    const lineage = path.map((_, index) => byAddress.get(formatAddress(path.slice(0, index + 1))));
    return lineage.at(-1) ?? lineage.find((instance) => instance && !instance.resource.module);
  }
  function waitsFor(dependent: Instance, dependency: Instance | undefined): boolean {
    if (!dependency) return false;
    const isDirect =
      dependent.parent === dependency.parent && dependent.resource.dependencies.includes(dependency.resource.address);
    return isDirect || dependent === dependency || withDependencies(instances, [dependent]).has(dependency);
  }

  const targeted = new Set(targets);
  const detached: StateResource[] = [];
  const resources = resourcesOf(state).map((resource) => {
    const owner = targeted.has(resource.urn) ? undefined : ownerOf(resource.urn);
    const stale = owner ? [...new Set(dependenciesOf(resource))].filter((urn) => !waitsFor(owner, ownerOf(urn))) : [];
    if (stale.length === 0) return resource;
    detached.push(resource);
    return { ...withReferences(resource, (urn) => (stale.includes(urn) ? undefined : urn)), parent: resource.parent };
  });
  return { state: detached.length > 0 ? { ...state, resources } : state, detached };
}

/** The objects have not been updated, so they must still be deleted before what they depended on. */
export function restoreDependencies(state: Deployment, detached: readonly StateResource[]): Deployment {
  const present = new Set(resourcesOf(state).map(({ urn }) => urn));
  const earlier = new Map(
    detached.map((one) => [one.urn, withReferences(one, (urn) => (present.has(urn) ? urn : undefined))]),
  );
  const resources = resourcesOf(state).map((resource) => {
    const { dependencies, propertyDependencies } = earlier.get(resource.urn) ?? resource;
    return { ...resource, dependencies, propertyDependencies };
  });
  return { ...state, resources: inDependencyOrder(resources) };
}
