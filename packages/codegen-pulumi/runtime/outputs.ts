// Helpers for values that may be Outputs, or may hold some.
import * as pulumi from "@pulumi/pulumi";
import { type Dynamic, EvaluationError, isRecord } from "@ubx/stdlib";

/** A copy of the lists and maps of a value, with everything else in them replaced. */
export function mapLeaves(value: unknown, replace: (leaf: unknown) => unknown): Dynamic {
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, replace));
  if (!isRecord(value)) return replace(value);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapLeaves(item, replace)]));
}

type Present<T> =
  T extends pulumi.OutputInstance<infer Arrived>
    ? pulumi.Output<NonNullable<Arrived>>
    : T extends Promise<infer Arrived>
      ? Promise<NonNullable<Arrived>>
      : NonNullable<T>;

/** Fails on null, at once or when an Output arrives. */
export function required<T>(value: pulumi.Output<T> | null | undefined, subject: string): pulumi.Output<NonNullable<T>>;
export function required<T>(value: T, subject: string): Present<T>;
export function required(value: unknown, subject: string): unknown {
  if (pulumi.Output.isInstance(value)) return value.apply((arrived) => required(arrived, subject));
  if (value == null) throw new EvaluationError(`${subject} is required, but is null`);
  return value;
}

/** Like `pulumi.output`, which would lose a key named `__proto__`. */
export function settle(value: unknown): pulumi.Output<Dynamic> {
  // Pulumi does not look into a function, so each value travels in one.
  const boxes: pulumi.Output<() => unknown>[] = [];
  mapLeaves(value, (leaf) => pulumi.Output.isInstance(leaf) && boxes.push(leaf.apply((arrived) => () => arrived)));
  return pulumi.all(boxes).apply((arrived) => {
    let next = 0;
    return mapLeaves(value, (leaf) => (pulumi.Output.isInstance(leaf) ? arrived[next++]?.() : leaf));
  });
}

/** Waits for a value, and replaces each resource in it with an object of the named properties, or of all of them. */
export function withAttributes(value: unknown, names?: readonly string[]): pulumi.Output<Dynamic> {
  const attributes = (resource: object) => {
    const wanted = names ?? Object.keys(resource).filter((name) => !name.startsWith("__") && name !== "urn");
    return Object.fromEntries(wanted.map((name) => [name, Reflect.get(resource, name)]));
  };
  return settle(mapLeaves(value, (leaf) => (pulumi.Resource.isInstance(leaf) ? attributes(leaf) : leaf)));
}

/** Like `pulumi.secret`, for a value that may have a key named `__proto__`. */
export function conceal(value: unknown): pulumi.Output<Dynamic> {
  return pulumi.secret(null).apply(() => settle(value));
}

/** The same value, except that its Outputs arrive only after all of `events` have, and depend on what those do. */
export function after<T>(events: readonly unknown[], value: T): T {
  const gate = pulumi.unsecret(settle(events));
  return mapLeaves(value, (leaf) => (pulumi.Output.isInstance(leaf) ? gate.apply(() => leaf) : leaf));
}
