import type { AnyRule } from "../frame/rule.ts";
import { automaticName } from "./automatic-name.ts";
import { repeatedName } from "./repeated-name.ts";
import { writtenName } from "./written-name.ts";

export const nameRules: readonly AnyRule[] = [writtenName, automaticName, repeatedName];
