import type { AnyRule } from "../frame/rule.ts";
import { actionApplies } from "./action-applies.ts";
import { conditionOperators } from "./condition-operators.ts";
import { grammar } from "./grammar.ts";
import { knownActions } from "./known-actions.ts";
import { managedPolicy } from "./managed-policy.ts";
import { policySize } from "./policy-size.ts";
import { principals } from "./principals.ts";
import { requiredElements } from "./required-elements.ts";
import { resourceArns } from "./resource-arns.ts";

export const iamRules: readonly AnyRule[] = [
  grammar,
  requiredElements,
  knownActions,
  resourceArns,
  actionApplies,
  principals,
  conditionOperators,
  policySize,
  managedPolicy,
];
