import { asCount, asString } from "./arguments.ts";
import { badValue, LimitError, wrongKind } from "./errors.ts";
import { compareText, sortedEntries } from "./order.ts";
import { asText } from "./text.ts";
import { type Dynamic, isList, isRecord } from "./value.ts";

const mostInstances = 100_000;

/** What `for` walks: a list by index, or a map in the order of its keys. */
export function entries(collection: unknown): [Dynamic, Dynamic][] {
  if (isList(collection)) return collection.map((item, index) => [index, item ?? null]);
  if (isRecord(collection)) return sortedEntries(collection);
  throw wrongKind("the collection of a loop", "a list or a map", collection);
}

/** `{ for ... : key => value }`. A repeated key fails. */
export function toObject(pairs: Iterable<readonly unknown[]>): Record<string, Dynamic> {
  const found = new Map<string, unknown>();
  for (const [key, value] of pairs) {
    const name = asText(key, "a key");
    if (found.has(name)) throw badValue("two items have the same key (to group them, put ... after the value)", name);
    found.set(name, value ?? null);
  }
  return Object.fromEntries(found);
}

/** `{ for ... : key => value... }`, which collects the values of each key. */
export function groupPairs(pairs: Iterable<readonly unknown[]>): Record<string, Dynamic[]> {
  const groups = new Map<string, unknown[]>();
  for (const [key, value] of pairs) {
    const name = asText(key, "a key");
    const group = groups.get(name) ?? [];
    group.push(value ?? null);
    groups.set(name, group);
  }
  return Object.fromEntries(groups);
}

/** `each.key` and `each.value` of every instance, in the order of the keys. */
export function eachEntries(forEach: unknown): [string, Dynamic][] {
  if (isRecord(forEach)) return sortedEntries(forEach);
  if (!isList(forEach)) throw wrongKind("for_each", "a map or a list of strings", forEach);
  const keys = forEach.map((key) => asString(key, "for_each: each element of a list")).sort(compareText);
  const repeated = keys.find((key, at) => key === keys[at + 1]);
  if (repeated !== undefined) throw badValue("for_each: the list repeats a string (toset drops repeats)", repeated);
  return keys.map((key) => [key, key]);
}

/** `count.index` of every instance. */
export function countIndexes(count: unknown): number[] {
  const length = asCount(count, "count");
  if (length > mostInstances) throw new LimitError("count would make more than 100,000 instances");
  return Array.from({ length }, (_, index) => index);
}
