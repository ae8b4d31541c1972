// Preconditions and postconditions.
import * as pulumi from "@pulumi/pulumi";
import { EvaluationError } from "@ubx/stdlib";

export function check(kind: "precondition" | "postcondition", holds: boolean, message: () => string): void {
  if (!holds) throw new EvaluationError(`its ${kind} does not hold: ${message()}`);
}

/** In a preview a check may stay unknown. That must not make anything else unknown, so only its end is waited for. */
async function ended(checks: readonly unknown[]): Promise<void> {
  await Promise.all(checks.map((one) => pulumi.Output.isInstance(one) && Reflect.get(one, "isKnown")));
}

/** Makes all that depends on a resource or a lookup wait until it has passed some checks. */
export function ensuring<T extends pulumi.Resource | pulumi.OutputInstance<unknown>>(
  self: T,
  checks: (self: T) => unknown[],
): T {
  const passed = pulumi.output(ended(checks(self)).then(() => true));
  if (!pulumi.Resource.isInstance(self)) return passed.apply(() => self) as unknown as T;
  // Pulumi waits for the URN of each resource that another depends on.
  const { urn } = self;
  return Object.assign(self, { urn: passed.apply(() => urn) });
}

/** The answer of an awaited lookup, once it has passed some checks. */
export async function ensured<T>(answer: T, checks: (self: T) => unknown[]): Promise<T> {
  await ended(checks(answer));
  return answer;
}
