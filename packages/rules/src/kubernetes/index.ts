import type { AnyRule } from "../frame/rule.ts";

export const kubernetesRules: readonly AnyRule[] = [];
