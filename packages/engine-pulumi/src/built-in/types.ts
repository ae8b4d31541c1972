// What the built-in provider serves, by token, for one run of the engine. Relative paths start from `root`.
import { fileType } from "./file.ts";
import { password } from "./password.ts";
import type { Lookup, ResourceType } from "./resource-type.ts";
import { smallLookups, smallResourceTypes } from "./small/table.ts";

export function resourceTypes(root: string): ReadonlyMap<string, ResourceType> {
  return new Map<string, ResourceType>([
    ["ubx:index:File", fileType(root)],
    ["ubx:index:Password", password],
    ...smallResourceTypes(root),
  ]);
}

export function lookups(root: string): ReadonlyMap<string, Lookup> {
  return smallLookups(root);
}
