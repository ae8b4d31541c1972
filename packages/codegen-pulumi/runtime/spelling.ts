// A value keeps ubx's attribute names until it is passed to a resource. These convert the names in both directions.
import * as pulumi from "@pulumi/pulumi";
import { convert, type Dynamic, type Shape } from "@ubx/stdlib";
import { mapLeaves } from "./outputs.ts";

/** Makes a value fit a shape. An Output in it is made to fit when it arrives. */
export function conform(value: unknown, shape: Shape): Dynamic {
  const later = (opaque: unknown, finish: (arrived: unknown) => unknown) =>
    pulumi.Output.isInstance(opaque) ? opaque.apply(finish) : opaque;
  return convert(value, shape, { later });
}

/** A resource's input, in the provider's spelling. What is null is not set. */
export function toProvider(value: unknown, shape: Shape): Dynamic {
  return leaveUnset(conform(value, shape), shape);
}

/** Pulumi leaves out what is `undefined`, but sends null. Only free-form values and lists keep theirs. */
function leaveUnset(value: unknown, shape: Shape): unknown {
  if (pulumi.Output.isInstance(value)) {
    const set = value.apply((arrived) => leaveUnset(arrived, shape));
    // Pulumi would send a secret `undefined` too.
    return pulumi.unsecret(value).apply((arrived) => (arrived == null ? undefined : set));
  }
  if (value == null) return undefined;
  if (typeof shape === "function") return leaveUnset(value, shape());
  if (shape === "any") return keepNulls(value);
  if (typeof shape === "string" || typeof value !== "object") return value;
  if ("list" in shape && Array.isArray(value)) return value.map((item) => leaveUnset(item, shape.list) ?? null);

  const within = (inner: (key: string, item: unknown) => unknown) =>
    Object.fromEntries(Object.entries(value).map(([key, item]) => [key, inner(key, item)]));
  if ("map" in shape) return within((_, item) => (shape.map === "any" ? keepNulls(item) : leaveUnset(item, shape.map)));
  if (!("object" in shape)) return value;
  const fields = new Map(Object.entries(shape.object).map(([key, field]) => [field.as ?? key, field.shape]));
  return within((key, item) => leaveUnset(item, fields.get(key) ?? "any"));
}

/** A free-form value, in which an attribute that is not set arrives as null. */
export function keepNulls(value: unknown): Dynamic {
  return mapLeaves(value, (leaf) => (pulumi.Output.isInstance(leaf) ? leaf.apply(keepNulls) : (leaf ?? null)));
}

/** What a resource or a lookup gave, in ubx's spelling. */
export function fromProvider(value: unknown, shape: Shape): Dynamic {
  return conform(value, shape);
}

/** A resource's tags, which are not set if there are none. */
export function toTags(tags: unknown): Dynamic {
  if (pulumi.Output.isInstance(tags)) return tags.apply(toTags);
  return Object.keys(tags ?? {}).length === 0 ? undefined : toProvider(tags, { map: "text" });
}
