import { lookupFunction, outputLookupFunction, type Lookup, type OutputLookup } from "./built-in.ts";

export interface ExternalArgs {
  /** The program and its arguments. No shell reads them. */
  program: string[];
  query?: Record<string, string>;
  /** From the stack's directory, which is the default. */
  workingDir?: string;
}

export type External = ExternalArgs & { id: string; result: Record<string, string> };

/** Runs a program that reads `query` and prints `result`, both as JSON. It also runs in a preview. */
export const getExternal: Lookup<ExternalArgs, External> = lookupFunction("ubx:external:getExternal");
export const getExternalOutput: OutputLookup<ExternalArgs, External> = outputLookupFunction("ubx:external:getExternal");
