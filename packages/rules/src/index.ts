export type { Limits } from "./limits/limits.ts";
export { checkRules, type RuleOptions } from "./frame/check-rules.ts";
export { allowedValuesOf, describeLimitsOf, limitsOf } from "./knowledge/attribute-limits.ts";
export { replacementOf, type Replacement } from "./knowledge/replacement.ts";
