export type { Limits } from "./limits/limits.ts";
export { checkRules, type RuleOptions } from "./frame/check-rules.ts";
