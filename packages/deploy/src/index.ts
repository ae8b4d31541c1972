export { EngineError, InterruptedError, type Change, type Plan, type StackOutput } from "@ubx/plugin-sdk/engine";
export { hasChanges, inAddressOrder } from "./changes.ts";
export type { DeployContext, DeployEvent, EngineSource } from "./context.ts";
export { changeJson, planJson } from "./plan-json.ts";
export { readSavedPlan, StalePlanError, writeSavedPlan, type SavedPlan } from "./saved-plan/saved-plan.ts";
export { parseTarget } from "./stack/addresses.ts";
export { stackMeta } from "./stack/meta.ts";
export { lockVersions, prepareStack, stackToDestroy, type PreparedStack, type Stack } from "./stack/stack.ts";
export {
  withStack,
  type Planned,
  type PlannedDestroy,
  type PlanOptions,
  type StackRun,
  type StackState,
} from "./stack/stack-run.ts";
export { applyWorkspace, planWorkspace, type WorkspaceApplyOptions } from "./workspace/apply.ts";
export { destroyWorkspace, planWorkspaceDestroy } from "./workspace/destroy.ts";
export { sharedEnvironment, type WorkspaceContext } from "./workspace/round.ts";
export { resultOf, type Outcome, type Outcomes } from "./workspace/schedule.ts";
