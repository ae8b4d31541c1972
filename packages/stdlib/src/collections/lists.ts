import { asCount, asInteger, asList, asString } from "../arguments.ts";
import { define, variadic } from "../definition.ts";
import { EvaluationError } from "../errors.ts";
import { checkDepth, checkElements } from "../limits.ts";
import { compareText } from "../order.ts";
import { type Dynamic, isList } from "../value.ts";

export function concat(...lists: unknown[]): Dynamic[] {
  return concatOf(lists);
}

export function concatOf(values: readonly unknown[]): Dynamic[] {
  if (values.length === 0) throw new EvaluationError("concat: at least one list is required");
  const lists = values.map((value) => asList(value, "concat: each argument"));
  const length = lists.reduce((total, list) => total + list.length, 0);
  checkElements(length, "concat: the result");
  return lists.flat().map((item) => item ?? null);
}

export function flatten(list: unknown): Dynamic[] {
  const flat: unknown[] = [];
  let visited = 0;
  const collect = (items: readonly unknown[], depth: number): void => {
    checkDepth(depth, "flatten: the argument");
    checkElements((visited += items.length), "flatten: the argument");
    for (const item of items) {
      if (isList(item)) collect(item, depth + 1);
      else flat.push(item ?? null);
    }
  };
  collect(asList(list, "flatten: the argument"), 1);
  return flat;
}

/** The index wraps around, in both directions. */
export function element(list: unknown, index: unknown): Dynamic {
  const items = asList(list, "element: the first argument");
  const position = asInteger(index, "element: the index");
  if (items.length === 0) throw new EvaluationError("element: the list is empty");
  return items.at(position % items.length) ?? null;
}

export function slice(list: unknown, start: unknown, end: unknown): Dynamic[] {
  const items = asList(list, "slice: the first argument");
  const from = asCount(start, "slice: the start");
  const to = asCount(end, "slice: the end");
  if (from <= to && to <= items.length) return items.slice(from, to).map((item) => item ?? null);
  const message = from > to ? "slice: the start is after the end" : "slice: the end is past the end of the list";
  throw new EvaluationError(message, `${message}: from ${from} to ${to} in a list of length ${items.length}`);
}

export function reverse(list: unknown): Dynamic[] {
  return Array.from(asList(list, "reverse: the argument"), (item) => item ?? null).reverse();
}

/** A size of 0 makes one chunk. */
export function chunklist(list: unknown, size: unknown): Dynamic[][] {
  const items = asList(list, "chunklist: the first argument");
  const each = asCount(size, "chunklist: the size") || items.length;
  const chunks: unknown[][] = [];
  for (let at = 0; at < items.length; at += each) chunks.push(slice(items, at, Math.min(at + each, items.length)));
  return chunks;
}

/** Drops nulls and empty strings. */
export function compact(list: unknown): string[] {
  const strings = asList(list, "compact: the argument").map((item) => asString(item ?? "", "compact: each element"));
  return strings.filter((string) => string !== "");
}

export function sort(list: unknown): string[] {
  return Array.from(asList(list, "sort: the argument"), (item) => asString(item, "sort: each element")).sort(
    compareText,
  );
}

export const listFunctions = {
  concat: variadic(concatOf, { list: "list(any)", "...lists": "list(any)" }, "ordered(concatenated)", {
    summary: "The lists one after another.",
    needs: ["top"],
    passesThrough: true,
  }),
  element: define(element, { list: "list(any)", index: "int" }, "picked", {
    summary: "The element at an index. An index past the end wraps around.",
    needs: ["top"],
    cost: "none",
  }),
  slice: define(slice, { list: "list(any)", start: "int", end: "int" }, "ordered(sliced)", {
    summary: "The elements from `start` up to, but not including, `end`.",
    needs: ["top"],
  }),
  flatten: define(flatten, { list: "list(any)" }, "list(leaves)", {
    summary: "The elements of nested lists, as one flat list.",
    needs: ["lists"],
    passesThrough: true,
  }),
  compact: define(compact, { list: "list(string)" }, "list(string)", {
    summary: "The list without empty text and nulls.",
  }),
  sort: define(sort, { list: "list(string)" }, "list(string)", { summary: "The strings, sorted by code point." }),
  reverse: define(reverse, { list: "list(any)" }, "list(firstElement)", { summary: "The list in reverse order." }),
  chunklist: define(chunklist, { list: "list(any)", size: "int" }, "list(list(firstElement))", {
    summary: "The list in pieces of that size.",
  }),
};
