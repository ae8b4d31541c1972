// What has changed in the fields that a block sets. The cluster and its controllers own the others.
import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { fieldsOf, isRecord } from "./objects.ts";

type Excuse = (difference: string) => boolean;

const digestOf = (value: unknown): string =>
  createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);

/** Where the object `isShared`, others also own the elements of a list whose names `written` lacks. */
function compared(whole: unknown, object: unknown, isShared: boolean, excuse: Excuse): unknown {
  const compare = (written: unknown, live: unknown, path: readonly (string | number)[]): unknown => {
    if (written === null) return null;
    if (Array.isArray(written) && Array.isArray(live)) {
      const names = written.map((item) => fieldsOf(item).name);
      const isByName = isShared && names.every((name) => typeof name === "string");
      const own = isByName ? names.map((name) => live.find((item) => fieldsOf(item).name === name)) : live;
      const length = Math.max(written.length, own.length);
      return Array.from({ length }, (_, at) => compare(written[at], own[at], [...path, at])).filter(
        (item) => item !== undefined,
      );
    }
    if (!isRecord(written) || !isRecord(live))
      return isDeepStrictEqual(written, live) || excuse(digestOf([path, written, live])) ? written : live;
    const partAt = (key: string): unknown =>
      compare(written[key], Object.hasOwn(live, key) ? live[key] : undefined, [...path, key]);
    return Object.fromEntries(Object.keys(written).map((key) => [key, partAt(key) ?? null]));
  };
  return compare(whole, object, []);
}

/** The cluster respells what it is given, as `0.5` becomes `500m`. These are digests of each such difference after an apply. */
export function respellingsIn(written: unknown, live: unknown, isShared = false): string {
  const differences: string[] = [];
  compared(written, live, isShared, (difference) => differences.push(difference) > 0);
  return differences.join(" ");
}

/** `written`, but as `live` has it wherever the two differ in a way that `respellings` does not explain. */
export function withDrift(written: unknown, live: unknown, respellings: string, isShared = false): unknown {
  const known = new Set(respellings.split(" "));
  return compared(written, live, isShared, (difference) => known.has(difference));
}
