import type { AnyRule } from "../frame/rule.ts";

export const providerRules: readonly AnyRule[] = [];
