// For the ubx command alone. These may change in any release.
export { inAddressOrder } from "./changes.ts";
export { changeJson } from "./plan-json.ts";
export { planIn } from "./saved-plan/contents.ts";
export { planKind, requireRoomForPlan } from "./saved-plan/saved-plan.ts";
export { readWorkspacePlan, type SavedWorkspacePlan } from "./saved-plan/workspace-plan.ts";
export { parseTarget } from "./stack/addresses.ts";
export { stackMeta } from "./stack/meta.ts";
export { lockVersions } from "./stack/stack.ts";
export { findEnvironments, type EnvironmentEntry } from "./workspace/environments.ts";
export { workspaceDrift, workspaceOutputs } from "./workspace/inspect.ts";
export { sharedEnvironment } from "./workspace/round.ts";
export {
  applyCheckedPlans,
  checkWorkspacePlan,
  planWorkspaceToSave,
  requireSameWorkspace,
  workspacePlanOf,
} from "./workspace/saved.ts";
