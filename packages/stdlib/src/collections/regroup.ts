import { asList, asMap, asSameKind, asString } from "../arguments.ts";
import { define, variadic } from "../definition.ts";
import { EvaluationError } from "../errors.ts";
import { checkElements } from "../limits.ts";
import { sortedEntries } from "../order.ts";
import { fingerprint } from "../unique.ts";
import { isRecord, type Dynamic } from "../value.ts";

export function transpose(map: unknown): Record<string, string[]> {
  const keys = new Map<string, string[]>();
  for (const [key, list] of sortedEntries(asMap(map, "transpose: the argument")))
    for (const item of asList(list, "transpose: each value")) {
      const name = asString(item, "transpose: each element");
      if (!keys.get(name)?.push(key)) keys.set(name, [key]);
    }
  return Object.fromEntries(keys);
}

export function matchkeys(values: unknown, keys: unknown, wanted: unknown): Dynamic[] {
  const items = asList(values, "matchkeys: the values");
  const [own, sought] = [asList(keys, "matchkeys: the keys"), asList(wanted, "matchkeys: the keys to find")];
  if (items.length !== own.length) throw new EvaluationError("matchkeys: there must be as many keys as values");
  asSameKind([...own, ...sought], "matchkeys: the keys and the keys to find");
  const prints = new Set(sought.map(fingerprint));
  return items.filter((_, at) => prints.has(fingerprint(own[at]))).map((item) => item ?? null);
}

export function deepmerge(...maps: unknown[]): Dynamic {
  return deepmergeOf(maps);
}

/** As `extend` merges: maps at every depth, a null removes its key, and any other value replaces the earlier one. */
export function deepmergeOf(maps: readonly unknown[]): Dynamic {
  const [base, ...overrides] = maps.filter((map) => map != null).map((map) => asMap(map, "deepmerge: each argument"));
  const merged = new Map(Object.entries(base ?? {}));
  for (const [key, value] of overrides.flatMap(Object.entries)) {
    const earlier = merged.get(key);
    if (value == null) merged.delete(key);
    else merged.set(key, isRecord(value) ? deepmergeOf([isRecord(earlier) ? earlier : {}, value]) : value);
    checkElements(merged.size, "deepmerge: the result");
  }
  return Object.fromEntries(merged);
}

export const regroupingFunctions = {
  deepmerge: variadic(deepmergeOf, { "...maps": "map(any)" }, "map(any)", {
    summary:
      "Merges maps at every depth, as `extend` does. A later list replaces a list, and a later null removes its key.",
  }),
  transpose: define(transpose, { map: "map(list(string))" }, "map(list(string))", {
    summary: "For each text in the lists, the keys whose lists hold it.",
  }),
  matchkeys: define(matchkeys, { values: "list(any)", keys: "list(any)", wanted: "list(any)" }, "list(firstElement)", {
    summary: "The values whose key, at the same index in `keys`, is one of the wanted ones.",
  }),
};
