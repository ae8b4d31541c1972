import type { AnyRule } from "../frame/rule.ts";

export const referenceRules: readonly AnyRule[] = [];
