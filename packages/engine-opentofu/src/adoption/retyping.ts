// `terraform_data` takes values of any type, and stores the type too. Where Terraform gave it a map, a list or a set, ubx
// gives it an object or a tuple, and OpenTofu would take that for a change.
import { isDeepStrictEqual } from "node:util";
import { isList, isMap, type Value } from "@ubx/plugin-sdk";
import type { ResourceChange } from "../changes/tofu-plan.ts";
import { RECORD_TYPE } from "../names.ts";
import type { Marks, StateInstance } from "../state/snapshot.ts";

/** OpenTofu's type of a value that is written out. */
function typeOf(value: Value): Value {
  if (value === null) return "dynamic";
  if (isList(value)) return ["tuple", value.map(typeOf)];
  if (isMap(value))
    return ["object", Object.fromEntries(Object.entries(value).map(([key, item]) => [key, typeOf(item)]))];
  return typeof value === "boolean" ? "bool" : typeof value;
}

/** The key of a map becomes the attribute of an object. */
function intoObjects(path: Marks[number]): Marks[number] {
  return path.map((step) => {
    const key = typeof step.value === "object" && step.value !== null && "value" in step.value && step.value.value;
    return typeof key === "string" ? { type: "get_attr", value: key } : step;
  });
}

/** The object with ubx's type for an argument that the plan changes although its value stays. */
export function retyped(instance: StateInstance, { type, change }: ResourceChange): StateInstance {
  const { actions, before, after, after_unknown: unknown, replace_paths: replacing } = change;
  if (type !== RECORD_TYPE || !isMap(before) || !isMap(after) || !isMap(unknown)) return instance;
  const isInputChanged = actions.join() === "update" && unknown.output === true;
  const names = replacing.length > 0 ? ["triggers_replace"] : isInputChanged ? ["input", "output"] : [];
  const [argument] = names;
  if (argument === undefined || !isDeepStrictEqual(before[argument], after[argument])) return instance;
  const stored = instance.attributes[argument] ?? null;
  const value = isMap(stored) && stored.value !== null ? { ...stored, type: typeOf(after[argument] ?? null) } : null;
  return {
    ...instance,
    attributes: { ...instance.attributes, ...Object.fromEntries(names.map((name) => [name, value])) },
    sensitive_attributes: instance.sensitive_attributes?.map((path) =>
      names.includes(String(path[0]?.value)) ? intoObjects(path) : path,
    ),
  };
}
