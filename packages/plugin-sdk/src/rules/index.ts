// The rules that hold for every engine. Nothing here loads gRPC.
export { partsOf, readsAhead } from "@ubx/ir/internal";
export { isWithin, PlanMemory, requireApproved } from "./approval.ts";
export { pairElements, type ElementPair } from "./elements.ts";
export { isDerived } from "./imports.ts";
export { endWithExit } from "./processes.ts";
export {
  commandFor,
  faultsError,
  faultText,
  foreignStateError,
  notDeployedError,
  preventDestroyError,
  requireEvaluated,
  stateChangedError,
} from "./refusals.ts";
export { isCovered, withDependencies, withDependentInstances, withDependents } from "./targets.ts";
export { wordingAroundSecrets } from "./wording.ts";
