import type { AnyRule } from "../frame/rule.ts";

export const iamRules: readonly AnyRule[] = [];
