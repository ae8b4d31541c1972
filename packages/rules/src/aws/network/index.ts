import type { AnyRule } from "../../frame/rule.ts";

export const awsNetworkRules: readonly AnyRule[] = [];
