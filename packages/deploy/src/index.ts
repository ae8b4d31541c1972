export { changeJson, planJson } from "./plan-json.ts";
export { changesDigest, isSameProgram, programDigest } from "./saved-plan/digests.ts";
