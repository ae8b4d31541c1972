import type { AnyRule } from "../frame/rule.ts";
import { providerRelations, providerValues } from "./provider-limits.ts";

export const providerRules: readonly AnyRule[] = [providerValues, providerRelations];
