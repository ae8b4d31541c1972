import type { AnyRule } from "../frame/rule.ts";
import { knownRegion } from "./known-region.ts";
import { knownSizes } from "./known-sizes.ts";
import { modelLimits } from "./model-limits.ts";
import { retiredVersions } from "./retired-versions.ts";
import { secretTag } from "./secret-tag.ts";
import { tagLimits } from "./tag-limits.ts";

export const apiRules: readonly AnyRule[] = [
  modelLimits,
  knownSizes,
  retiredVersions,
  knownRegion,
  tagLimits,
  secretTag,
];
