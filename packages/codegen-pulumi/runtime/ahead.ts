// For components that feed each other: one of them is read before it is made.
import * as pulumi from "@pulumi/pulumi";

const resolvers = new WeakMap<object, (component: object) => void>();

/** Stands in for a component. Its outputs are deferred until `fulfil` is given the component itself. */
export function ahead<T extends pulumi.ComponentResource>(outputs: readonly (keyof T & string)[]): T {
  const deferred = outputs.map((name) => [name, ...pulumi.deferredOutput<unknown>()] as const);
  // The mark lets helpers wait for only those outputs that they read, as they do for any resource.
  const standIn: T = Object.assign(Object.create(pulumi.ComponentResource.prototype), { __pulumiResource: true });
  for (const [name, output] of deferred) Reflect.set(standIn, name, output);
  resolvers.set(standIn, (component) => {
    for (const [name, , resolve] of deferred) resolve(Reflect.get(component, name));
  });
  return standIn;
}

/** From here on, the stand-in serves as the component. */
export function fulfil<T extends pulumi.ComponentResource>(standIn: T | undefined, component: T): void {
  if (!standIn) return;
  resolvers.get(standIn)?.(component);
  Object.setPrototypeOf(standIn, component);
}
