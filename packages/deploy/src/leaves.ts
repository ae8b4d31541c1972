// Two plans may describe one change in different ways: whole or part by part, and with a list's elements paired otherwise.
// Its leaves, without their positions in lists, are the same in both.
import { isList, isMap, type Value } from "@ubx/ir";

/** `rules[2].port` and `rules[0]["port"]` both give `rules/port`. */
export const placeOf = (path: string): string => path.replace(/\[\d+\]|"\]/g, "").replace(/\.|\["/g, "/");

export type Leaf = readonly [place: string, value: string];

/** Those that providers use for "not set" are left out. */
export function leavesOf(place: string, value: Value): Leaf[] {
  if (isList(value)) return value.flatMap((element) => leavesOf(place, element));
  if (isMap(value)) return Object.entries(value).flatMap(([key, part]) => leavesOf(`${place}/${placeOf(key)}`, part));
  return value === null || value === "" || value === false ? [] : [[place, JSON.stringify(value)]];
}
