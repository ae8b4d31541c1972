// Preconditions and postconditions.
import * as pulumi from "@pulumi/pulumi";
import { EvaluationError } from "@ubx/stdlib";

export function check(kind: "precondition" | "postcondition", holds: boolean, message: () => string): void {
  if (!holds) throw new EvaluationError(`its ${kind} does not hold: ${message()}`);
}

/** Makes all that depends on a resource or a lookup wait until it has passed some checks. */
export function ensuring<T>(self: T, checks: (self: T) => unknown[]): T {
  // In a preview a check may stay unknown. That must not make anything else unknown, so only its end is waited for.
  const ends = checks(self).map((one) => pulumi.Output.isInstance(one) && Reflect.get(one, "isKnown"));
  const passed = pulumi.output(Promise.all(ends));
  if (pulumi.Output.isInstance(self)) return passed.apply(() => self) as T;
  if (!pulumi.Resource.isInstance(self)) return self;
  // Pulumi waits for the URN of each resource that another depends on.
  const { urn } = self;
  return Object.assign(self, { urn: passed.apply(() => urn) });
}
