import type { AnyRule } from "../frame/rule.ts";

export const googleRules: readonly AnyRule[] = [];
