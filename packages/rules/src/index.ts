export { checkRules, type RuleOptions } from "./frame/check-rules.ts";
export { factsOf, type AttributeFacts } from "./knowledge/attribute-facts.ts";
export { replacementOf, type Replacement } from "./knowledge/replacement.ts";
