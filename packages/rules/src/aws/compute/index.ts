import type { AnyRule } from "../../frame/rule.ts";

export const awsComputeRules: readonly AnyRule[] = [];
