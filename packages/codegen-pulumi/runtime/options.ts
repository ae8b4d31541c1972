// Resource options that take more than a literal.
import * as pulumi from "@pulumi/pulumi";
import type { Dynamic } from "@ubx/stdlib";
import { mapLeaves } from "./outputs.ts";

/** For `dependsOn`: every resource and lookup among some instances, or lists or maps of them. */
export function dependencies(...blocks: unknown[]): Dynamic[] {
  const found: unknown[] = [];
  mapLeaves(blocks, (instance) => {
    // A lookup is an Output: Pulumi waits for it, and takes over what it depends on.
    if (instance != null) found.push(pulumi.Output.isInstance(instance) ? instance.apply(() => []) : instance);
  });
  return found;
}

/** Outputs that arrive once some instances exist, and depend on them. */
export function existence(...blocks: unknown[]): unknown[] {
  return dependencies(blocks).map((instance) => (pulumi.Resource.isInstance(instance) ? instance.urn : instance));
}

type UnitDefaults = Pick<pulumi.CustomResourceOptions, "retainOnDelete" | "deleteBeforeReplace" | "customTimeouts">;

/** Hands settings down to each resource inside a component. Those that are set nearer to the resource win. */
export function unitDefaults(defaults: UnitDefaults): pulumi.ResourceTransformation {
  return ({ resource, props, opts }) => {
    if (!(resource instanceof pulumi.CustomResource)) return undefined;
    const own: pulumi.CustomResourceOptions = opts;
    const timeout = (step: keyof pulumi.CustomTimeouts) =>
      own.customTimeouts?.[step] ?? defaults.customTimeouts?.[step];
    const merged: pulumi.CustomResourceOptions = {
      ...own,
      retainOnDelete: own.retainOnDelete ?? defaults.retainOnDelete,
      deleteBeforeReplace: own.deleteBeforeReplace ?? defaults.deleteBeforeReplace,
      customTimeouts: { create: timeout("create"), update: timeout("update"), delete: timeout("delete") },
    };
    return { props, opts: merged };
  };
}

/** The URN of a component that need not exist any more. `depth` is 1 for one that the stack itself held. */
export function formerParent(name: string, depth: number): pulumi.URN {
  const type = Array.from({ length: depth }, () => "ubx:index:Component").join("$");
  return `urn:pulumi:${pulumi.getStack()}::${pulumi.getProject()}::${type}::${name}`;
}
