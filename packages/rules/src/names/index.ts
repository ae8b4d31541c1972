import type { AnyRule } from "../frame/rule.ts";

export const nameRules: readonly AnyRule[] = [];
