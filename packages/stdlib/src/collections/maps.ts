import { asList, asMap } from "../arguments.ts";
import { define, variadic } from "../definition.ts";
import { badValue, EvaluationError } from "../errors.ts";
import { checkElements } from "../limits.ts";
import { compareText, sortedEntries } from "../order.ts";
import { asText } from "../text.ts";
import type { Dynamic } from "../value.ts";

export function keys(map: unknown): string[] {
  return Object.keys(asMap(map, "keys: the argument")).sort(compareText);
}

export function values(map: unknown): Dynamic[] {
  return sortedEntries(asMap(map, "values: the argument")).map(([, value]) => value);
}

/** Without a fallback, a missing key fails. */
export function lookup(map: unknown, key: unknown, ...fallback: [unknown?]): Dynamic {
  const record = asMap(map, "lookup: the first argument");
  const name = asText(key, "lookup: the key");
  if (Object.hasOwn(record, name)) return record[name] ?? null;
  if (fallback.length === 0) throw badValue("lookup: the map has no such key, and there is no default", name);
  return fallback[0] ?? null;
}

export function merge(...maps: unknown[]): Dynamic {
  return mergeOf(maps);
}

/** Later keys win, even with a null value. A null in place of a map is skipped. */
export function mergeOf(maps: readonly unknown[]): Dynamic {
  const merged = new Map<string, unknown>();
  for (const map of maps) {
    for (const [key, value] of Object.entries(asMap(map ?? {}, "merge: each argument"))) merged.set(key, value ?? null);
    checkElements(merged.size, "merge: the result");
  }
  return Object.fromEntries(merged);
}

export function zipmap(keyList: unknown, valueList: unknown): Dynamic {
  const names = asList(keyList, "zipmap: the keys");
  const items = asList(valueList, "zipmap: the values");
  if (names.length !== items.length) {
    const message = "zipmap: there must be as many keys as values";
    throw new EvaluationError(message, `${message}, but there are ${names.length} and ${items.length}`);
  }
  return Object.fromEntries(names.map((name, at) => [asText(name, "zipmap: each key"), items[at] ?? null]));
}

export const mapFunctions = {
  keys: define(keys, { map: "map(any)" }, "list(string)", { summary: "The keys, sorted.", needs: ["top"] }),
  values: define(values, { map: "map(any)" }, "ordered(values)", {
    summary: "The values, in the order of their keys.",
    needs: ["top"],
  }),
  merge: variadic(mergeOf, { "...maps": "map(any)" }, "merged", {
    summary: "One map of all the keys. A later value wins, and a null map is skipped.",
    needs: ["top"],
    passesThrough: true,
  }),
  lookup: define(lookup, { map: "map(any)", key: "scalar", "default?": "any" }, "lookedUp", {
    summary: "The value under the key, or else the default.",
    needs: ["top", "top", "nothing"],
    cost: "none",
  }),
  zipmap: define(zipmap, { keys: "list(scalar)", values: "list(any)" }, "zipped", {
    summary: "A map made from a list of keys and a list of as many values.",
    needs: ["all", "top"],
  }),
};
