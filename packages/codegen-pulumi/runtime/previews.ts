// A function that gives another result at each call is unknown in a preview, so that the apply keeps to the plan.
import * as pulumi from "@pulumi/pulumi";
import type { Dynamic } from "@ubx/stdlib";

class NotYet extends Error {}

/** Calls the function during apply. In a preview it ends the `unlessPreviewing` around it. */
export function duringApply<Args extends unknown[]>(compute: (...args: Args) => string, ...args: Args): string {
  if (pulumi.runtime.isDryRun()) throw new NotYet();
  return compute(...args);
}

/** The result is unknown in a preview only if `compute` reaches a `duringApply`, so a branch without one stays known. */
export function unlessPreviewing<T>(compute: () => T): T {
  try {
    return compute();
  } catch (error) {
    if (error instanceof NotYet) return pulumi.unknown as Dynamic;
    throw error;
  }
}
