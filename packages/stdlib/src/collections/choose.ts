import { asBool, asList } from "../arguments.ts";
import { define, variadic } from "../definition.ts";
import { equals } from "../equals.ts";
import { badValue, EvaluationError } from "../errors.ts";
import type { Dynamic } from "../value.ts";

export function contains(list: unknown, value: unknown): boolean {
  return positionOf(list, value, "contains") >= 0;
}

export function index(list: unknown, value: unknown): number {
  const position = positionOf(list, value, "index");
  if (position < 0) throw badValue("index: the value is not in the list", value);
  return position;
}

function positionOf(list: unknown, value: unknown, name: string): number {
  const items = asList(list, `${name}: the first argument`);
  if (value == null) throw new EvaluationError(`${name}: the value to look for must not be null`);
  return items.findIndex((item) => equals(item, value));
}

export function coalesce(...values: unknown[]): Dynamic {
  return coalesceOf(values);
}

export function coalesceOf(values: readonly unknown[]): Dynamic {
  const found = values.find((value) => value != null && value !== "");
  if (found === undefined) throw new EvaluationError("coalesce: every argument is null or an empty string");
  return found;
}

export function coalescelist(...lists: unknown[]): Dynamic[] {
  return coalescelistOf(lists);
}

export function coalescelistOf(values: readonly unknown[]): Dynamic[] {
  const lists = values.map((value) => asList(value ?? [], "coalescelist: each argument"));
  const found = lists.find((list) => list.length > 0);
  if (!found) throw new EvaluationError("coalescelist: every argument is null or an empty list");
  return found.map((item) => item ?? null);
}

export function one(list: unknown): Dynamic {
  const items = asList(list, "one: the argument");
  if (items.length > 1) throw new EvaluationError("one: the list has more than one element");
  return items[0] ?? null;
}

export function alltrue(list: unknown): boolean {
  return !bools(list, "alltrue").includes(false);
}

export function anytrue(list: unknown): boolean {
  return bools(list, "anytrue").includes(true);
}

function bools(list: unknown, name: string): boolean[] {
  return asList(list, `${name}: the argument`).map((item) => asBool(item ?? false, `${name}: each element`));
}

export const choiceFunctions = {
  contains: define(contains, { list: "list(any)", value: "any" }, "bool", {
    summary: "Whether an element equals the value.",
    cost: "compare",
  }),
  index: define(index, { list: "list(any)", value: "any" }, "int", {
    summary: "The index of the first element that equals the value. If none does, it fails.",
    cost: "compare",
  }),
  coalesce: variadic(coalesceOf, { value: "any", "...values": "any" }, "firstNonNull", {
    summary: "The first value that is neither null nor empty text.",
    passesThrough: true,
  }),
  coalescelist: variadic(coalescelistOf, { list: "list(any)", "...lists": "list(any)" }, "list(allElements)", {
    summary: "The first list that is not empty.",
  }),
  one: define(one, { list: "list(any)" }, "nullable(firstElement)", {
    summary: "The only element, or null if there is none. It fails if there are more.",
  }),
  alltrue: define(alltrue, { list: "list(bool)" }, "bool", { summary: "Whether every element is true." }),
  anytrue: define(anytrue, { list: "list(bool)" }, "bool", { summary: "Whether some element is true." }),
};
