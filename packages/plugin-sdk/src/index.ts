export { definitions, isFunction, type FunctionName } from "@ubx/ir";
export * from "./engine.ts";
export * from "./ir.ts";
export { Scrubber } from "./secrets/scrubber.ts";
export { serve } from "./serve.ts";
export { isTargeted, walk, type Step, type Visitor, type WalkOptions } from "./walk.ts";
