// The rules that hold for every engine. Nothing here loads gRPC.
export { commandFor, notDeployedError, preventDestroyError, requireEvaluated, stateChangedError } from "./refusals.ts";
export { isCovered, withDependencies, withDependents } from "./targets.ts";
