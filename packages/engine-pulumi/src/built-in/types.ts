// What the built-in provider serves, by token, for one run of the engine. Relative paths start from `root`.
import { commandType, type ShowProgress } from "./command.ts";
import { fileType } from "./file.ts";
import { password } from "./password.ts";
import type { Lookup, ResourceType } from "./resource-type.ts";
import { smallLookups, smallResourceTypes } from "./small/table.ts";

export function resourceTypes(root: string, showProgress: ShowProgress): ReadonlyMap<string, ResourceType> {
  return new Map<string, ResourceType>([
    ["ubx:index:Command", commandType(root, showProgress)],
    ["ubx:index:File", fileType(root)],
    ["ubx:index:Password", password],
    ...smallResourceTypes(root),
  ]);
}

export function lookups(root: string): ReadonlyMap<string, Lookup> {
  return smallLookups(root);
}
