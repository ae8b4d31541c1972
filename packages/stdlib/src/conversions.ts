import { asList, asMap, asSameKind } from "./arguments.ts";
import { define } from "./definition.ts";
import { badValue } from "./errors.ts";
import { sortedEntries } from "./order.ts";
import { asText } from "./text.ts";
import { sortedSet } from "./unique.ts";
import type { Dynamic } from "./value.ts";

// Each of these lets null through.

export function tostring(value: string | number | boolean): string;
export function tostring(value: unknown): string | null;
export function tostring(value: unknown): string | null {
  return value == null ? null : asText(value, "tostring: the argument");
}

export function tobool(value: string | number | boolean): boolean;
export function tobool(value: unknown): boolean | null;
export function tobool(value: unknown): boolean | null {
  if (value == null) return null;
  const word = asText(value, "tobool: the argument");
  if (word === "true" || word === "1") return true;
  if (word === "false" || word === "0") return false;
  throw badValue('tobool: the argument must be "true", "false", 1 or 0', value);
}

export function tolist(value: unknown): Dynamic {
  if (value == null) return null;
  return asSameKind(asList(value, "tolist: the argument"), "tolist: the elements").map((item) => item ?? null);
}

export function toset(value: unknown): Dynamic {
  if (value == null) return null;
  return sortedSet(asSameKind(asList(value, "toset: the argument"), "toset: the elements"));
}

/** A map that holds a string is a map(string), so its numbers and bools become text. */
export function tomap(value: unknown): Dynamic {
  if (value == null) return null;
  const pairs = sortedEntries(asMap(value, "tomap: the argument"));
  const holdsText = pairs.some(([, item]) => typeof item === "string");
  const map = Object.fromEntries(
    pairs.map(([key, item]) => [key, holdsText && typeof item !== "object" ? asText(item, "tomap: each value") : item]),
  );
  asSameKind(Object.values(map), "tomap: the values");
  return map;
}

export const conversionFunctions = {
  tostring: define(tostring, { value: "scalar" }, "keepingNull(string)", { summary: "A number or a bool as text." }),
  tobool: define(tobool, { value: "scalar" }, "keepingNull(bool)", {
    summary: 'A bool from `"true"`, `"false"`, 1 or 0.',
  }),
  tolist: define(tolist, { value: "list(any)" }, "keepingNull(list(firstElement))", {
    summary: "A set as a list.",
    passesThrough: true,
  }),
  toset: define(toset, { value: "list(any)" }, "keepingNull(set(firstElement))", {
    summary: "The list as a set: sorted, and without duplicates.",
    passesThrough: true,
  }),
  tomap: define(tomap, { value: "map(any)" }, "keepingNull(map(firstElement))", { summary: "An object as a map." }),
};
