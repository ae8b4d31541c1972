import type { AnyRule } from "../frame/rule.ts";

export const azureRules: readonly AnyRule[] = [];
