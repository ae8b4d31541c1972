// Which parts of an object are secret. A plan says that with a value of the same shape, and state with a list of paths.
import { isList, isMap, type Value } from "@ubx/plugin-sdk";
import type { Path, StateInstance } from "../state/snapshot.ts";

type Marks = NonNullable<StateInstance["sensitive_attributes"]>;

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

/** State tells a map's key from an object's attribute, and a plan does not. OpenTofu passes over the path that does not fit. */
function spellings(path: Path): Marks {
  const key = path.at(-1);
  if (key === undefined) return [[]];
  const [attribute, index] = [
    { type: "get_attr", value: key },
    { type: "index", value: { value: key, type: typeof key } },
  ];
  const steps = path.length === 1 ? [attribute] : typeof key === "number" ? [index] : [attribute, index];
  return spellings(path.slice(0, -1)).flatMap((start) => steps.map((step) => [...start, step]));
}

export const storedMarks = (marks: Value): Marks => markedPaths(marks).flatMap(spellings);
