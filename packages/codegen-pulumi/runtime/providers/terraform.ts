import type { Dynamic } from "@ubx/stdlib";
import { resourceClass, type ResourceClass, type ResourceWith } from "./built-in.ts";

export interface DataArgs {
  input?: Dynamic;
  /** A change to this replaces the resource. */
  triggersReplace?: Dynamic;
}

const names = ["input", "triggersReplace", "output"];

/** Keeps a value in state, and gives it back as `output`. */
export type Data = ResourceWith<DataArgs & { output: Dynamic }>;
export const Data: ResourceClass<DataArgs, Data> = resourceClass("ubx:terraform:Data", { names, freeForm: names });
