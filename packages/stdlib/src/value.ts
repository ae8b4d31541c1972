/** What a ubx expression gives. A set is a sorted array without duplicates; a map and an object are both records. */
export type Value = null | boolean | number | string | readonly Value[] | { readonly [key: string]: Value };

/** A result whose type depends on the arguments. ubx has checked its uses already, so TypeScript is asked not to. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Dynamic = any;

export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

/** Whether this is a map or an object: a plain one, from any realm. */
export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  if (typeof value !== "object" || value === null || isList(value)) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Whether this can be moved about but not looked into, like an Output, a resource or an asset. */
export function isOpaque(value: unknown): boolean {
  if (typeof value === "function") return true;
  return typeof value === "object" && value !== null && !isList(value) && !isRecord(value);
}

/** What a message may say about a value without giving any of it away. */
export function kindOf(value: unknown): string {
  if (value == null) return "null";
  if (typeof value === "string") return "a string";
  if (typeof value === "number") return "a number";
  if (typeof value === "boolean") return "a bool";
  if (isList(value)) return "a list";
  return isRecord(value) ? "a map" : "a resource, an asset or a pending value";
}
