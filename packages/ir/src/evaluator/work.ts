// What values cost against the budget of steps. The weights make a step take about the same time everywhere.
import { isList, isMap, type PartialValue } from "./unknown.ts";

/** Doing less than this again costs less than remembering it. */
export const WORTH_REMEMBERING = 64;
const measured = new WeakMap<object, number>();

/** A map's keys are sorted and hashed, which takes longer for each when there are many. */
const stepsForKeys = (count: number): number => 16 + count * (count > 1024 ? 16 : 4);

/** The work of copying a value at every depth. A part that stands in it twice counts twice. */
export function stepsToCopy(value: PartialValue): number {
  if (!isList(value) && !isMap(value)) return typeof value === "string" ? value.length >> 7 : 0;
  let steps = measured.get(value);
  if (steps !== undefined) return steps;

  const parts = isList(value) ? value : Object.values(value);
  steps = isList(value) ? 2 + parts.length : stepsForKeys(parts.length);
  for (const part of parts) steps += stepsToCopy(part);
  if (steps >= WORTH_REMEMBERING) measured.set(value, steps);
  return steps;
}

/** The work of comparing a value with another, at every depth. */
export function stepsToCompare(value: PartialValue): number {
  return stepsToCopy(value) >> 3;
}

/** The work of moving a collection's elements about, without looking into them. */
export function stepsToMove(value: PartialValue): number {
  if (typeof value === "string") return value.length >> 5;
  return isList(value) ? value.length >> 3 : isMap(value) ? stepsForKeys(Object.keys(value).length) >> 2 : 0;
}

/** The work of a function that may do anything with a value. */
export function stepsToProcess(value: PartialValue): number {
  return typeof value === "string" ? value.length >> 5 : stepsToCopy(value);
}
