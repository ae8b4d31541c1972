// A plan says which parts of an object are secret or unknown with a value of the same shape.
import { isList, isMap, type Value } from "@ubx/plugin-sdk";
import type { Path } from "../state/snapshot.ts";

/** The paths at which a value of a plan's, such as `after_sensitive` or `after_unknown`, holds `true`. */
export function markedPaths(marks: Value): Path[] {
  if (marks === true) return [[]];
  const parts = isList(marks) ? [...marks.entries()] : isMap(marks) ? Object.entries(marks) : [];
  return parts.flatMap(([key, part]) => markedPaths(part).map((path) => [key, ...path]));
}

/** Whether all that is secret by `before` is secret by `after` too. */
export function staysSecret(before: Value, after: Value): boolean {
  const secret = markedPaths(after);
  return markedPaths(before).every((path) => secret.some((outer) => outer.every((key, at) => key === path[at])));
}
