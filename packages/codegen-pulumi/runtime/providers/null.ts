import {
  lookupFunction,
  outputLookupFunction,
  type Lookup,
  type OutputLookup,
  resourceClass,
  type ResourceClass,
  type ResourceWith,
} from "./built-in.ts";

export interface ResourceArgs {
  /** A change to these replaces the resource. */
  triggers?: Record<string, string>;
}

/** Has a random id, and does nothing else. */
export type Resource = ResourceWith<ResourceArgs>;
export const Resource: ResourceClass<ResourceArgs, Resource> = resourceClass("ubx:null:Resource", {
  names: ["triggers"],
});

export interface DataSourceArgs {
  inputs?: Record<string, string>;
  hasComputedDefault?: string;
}

export interface DataSource extends DataSourceArgs {
  id: string;
  outputs: Record<string, string>;
  random: string;
  hasComputedDefault: string;
}

/** Gives its `inputs` back as `outputs`. */
export const getDataSource: Lookup<DataSourceArgs, DataSource> = lookupFunction("ubx:null:getDataSource");
export const getDataSourceOutput: OutputLookup<DataSourceArgs, DataSource> =
  outputLookupFunction("ubx:null:getDataSource");
