// For the ubx command alone. These may change in any release.
export { inAddressOrder } from "./changes.ts";
export { changeJson } from "./plan-json.ts";
export { planIn } from "./saved-plan/contents.ts";
export { requireRoomForPlan } from "./saved-plan/saved-plan.ts";
export { parseTarget } from "./stack/addresses.ts";
export { stackMeta } from "./stack/meta.ts";
export { lockVersions } from "./stack/stack.ts";
export { sharedEnvironment } from "./workspace/round.ts";
