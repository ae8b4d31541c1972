import type { AnyRule } from "../frame/rule.ts";

export const apiRules: readonly AnyRule[] = [];
