// A provider whose settings are still unknown cannot be asked. In a preview, Pulumi answers for it with an empty object.
import * as pulumi from "@pulumi/pulumi";

export function isUnanswered(result: unknown): boolean {
  return pulumi.runtime.isDryRun() && Object.keys(result ?? {}).length === 0;
}

/** Makes a lookup's result unknown, instead of empty, while its provider's settings are unknown. */
export function onceConfigured<T>(lookup: pulumi.Output<T>): pulumi.Output<T>;
export function onceConfigured(lookup: pulumi.Output<unknown>): unknown {
  return lookup.apply((result) => (isUnanswered(result) ? pulumi.unknown : result));
}
