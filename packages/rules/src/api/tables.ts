import type { Limits } from "../limits/limits.ts";
import { keyedRowsOf, rowsOf } from "../limits/tables.ts";

/** What the model of the operation that creates a resource refuses. The keys are those of `TypeLimits.attributes`. */
export type ApiLimits = Readonly<Record<string, Limits>>;

export const apiLimits = rowsOf<ApiLimits>("api");

export type ListName =
  | "instanceTypes"
  | "databaseClasses"
  | "cacheNodeTypes"
  | "searchInstanceTypes"
  | "retiredRuntimes"
  | "regions"
  | "services";

const lists = keyedRowsOf<ListName, readonly string[]>("aws", "lists");

export const listNamed = (name: ListName): readonly string[] => lists(name) ?? [];
