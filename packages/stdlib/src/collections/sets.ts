import { createHash } from "node:crypto";
import { asList, asSameKind } from "../arguments.ts";
import { define, variadic } from "../definition.ts";
import { EvaluationError } from "../errors.ts";
import { checkElements } from "../limits.ts";
import { fingerprint, sortedSet } from "../unique.ts";
import type { Dynamic } from "../value.ts";

/** Keeps the first of equal elements. */
export function distinct(list: unknown): Dynamic[] {
  const seen = new Set<string>();
  const items = asList(list, "distinct: the argument").map((item) => item ?? null);
  return items.filter((item) => seen.size < seen.add(keyOf(item)).size);
}

export function setunion(...sets: unknown[]): Dynamic[] {
  return setunionOf(sets);
}

export function setunionOf(sets: readonly unknown[]): Dynamic[] {
  const union = new Map<string, unknown>();
  for (const set of asSets(sets, "setunion")) {
    for (const item of set) union.set(keyOf(item), item);
    checkElements(union.size, "setunion: the result");
  }
  return sortedSet([...union.values()]);
}

export function setintersection(...sets: unknown[]): Dynamic[] {
  return setintersectionOf(sets);
}

export function setintersectionOf(sets: readonly unknown[]): Dynamic[] {
  return sortedSet(asSets(sets, "setintersection").reduce((common, set) => common.filter(memberOf(set))));
}

export function setsubtract(set: unknown, unwanted: unknown): Dynamic[] {
  const [items = [], others = []] = asSets([set, unwanted], "setsubtract");
  const isUnwanted = memberOf(others);
  return sortedSet(items.filter((item) => !isUnwanted(item)));
}

export function setproduct(...lists: unknown[]): Dynamic[][] {
  return setproductOf(lists);
}

/** Every way to take one element from each list. The last list turns fastest. */
export function setproductOf(values: readonly unknown[]): Dynamic[][] {
  if (values.length < 2) throw new EvaluationError("setproduct: at least two lists are required");
  const lists = values.map((value) => asList(value, "setproduct: each argument"));
  if (lists.some((list) => list.length === 0)) return [];
  const length = lists.reduce((product, list) => product * list.length, 1);
  checkElements(length * (lists.length + 1), "setproduct: the result");
  return Array.from({ length }, (_, row) => {
    let stride = length;
    return lists.map((list) => {
      stride /= list.length;
      return list[Math.floor(row / stride) % list.length] ?? null;
    });
  });
}

function asSets(values: readonly unknown[], name: string): (readonly unknown[])[] {
  if (values.length === 0) throw new EvaluationError(`${name}: at least one set is required`);
  const subject = `${name}: the elements`;
  const sets = values.map((value) => asSameKind(asList(value, `${name}: each argument`), subject));
  const samples = sets.map((set) => set.find((item) => item != null));
  asSameKind(samples, subject);
  return sets;
}

function memberOf(set: readonly unknown[]): (item: unknown) => boolean {
  const members = new Set(set.map(keyOf));
  return (item) => members.has(keyOf(item));
}

/** V8 hashes a long string by its length alone, which would make a Set of them quadratic. */
function keyOf(item: unknown): string {
  const key = fingerprint(item);
  return key.length < 16_000 ? key : `#${createHash("sha256").update(key).digest("base64")}`;
}

export const setFunctions = {
  distinct: define(distinct, { list: "list(any)" }, "list(firstElement)", {
    summary: "The list without its repeated elements.",
    passesThrough: true,
  }),
  setunion: variadic(setunionOf, { set: "list(any)", "...sets": "list(any)" }, "set(allElements)", {
    summary: "The elements that are in any of the sets.",
  }),
  setintersection: variadic(setintersectionOf, { set: "list(any)", "...sets": "list(any)" }, "set(allElements)", {
    summary: "The elements that are in all of the sets.",
  }),
  setsubtract: define(setsubtract, { set: "list(any)", other: "list(any)" }, "set(firstElement)", {
    summary: "The elements of the first set that the second lacks.",
  }),
  setproduct: variadic(setproductOf, { first: "list(any)", second: "list(any)", "...more": "list(any)" }, "product", {
    summary: "Every combination of one element from each: a set if any of them is one, else a list.",
  }),
};
