import { isList, isRecord } from "./value.ts";

/** `==`, which compares deeply. An opaque value equals only itself. */
export function equals(a: unknown, b: unknown): boolean {
  if ((a ?? null) === (b ?? null)) return true;
  if (isList(a)) return isList(b) && a.length === b.length && a.every((item, at) => equals(item, b[at]));
  if (!isRecord(a) || !isRecord(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key) && equals(a[key], b[key]));
}
