import {
  lookupFunction,
  outputLookupFunction,
  type Lookup,
  type OutputLookup,
  resourceClass,
  type ResourceClass,
  type ResourceWith,
} from "./built-in.ts";

export interface Part {
  content: string;
  /** The default is "text/plain". */
  contentType?: string;
  filename?: string;
  mergeType?: string;
}

export interface ConfigArgs {
  part?: Part[];
  /** The default of both is true. */
  gzip?: boolean;
  base64Encode?: boolean;
  boundary?: string;
}

export interface Rendered extends Required<ConfigArgs> {
  id: string;
  part: (Part & { contentType: string })[];
  rendered: string;
}

/** Joins the parts into the MIME document that cloud-init reads. */
export const getConfig: Lookup<ConfigArgs, Rendered> = lookupFunction("ubx:cloudinit:getConfig");
export const getConfigOutput: OutputLookup<ConfigArgs, Rendered> = outputLookupFunction("ubx:cloudinit:getConfig");

/** The same document, kept in state. */
export type Config = ResourceWith<Rendered>;
export const Config: ResourceClass<ConfigArgs, Config> = resourceClass("ubx:cloudinit:Config", {
  names: ["part", "gzip", "base64Encode", "boundary", "rendered"],
});
