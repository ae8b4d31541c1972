import type { Attribute } from "../../../frame/attribute.ts";
import type { Unit } from "../../../frame/unit.ts";

export const behaviorsOf = (distribution: Unit): readonly Attribute[] => [
  ...distribution.all("default_cache_behavior"),
  ...distribution.all("ordered_cache_behavior"),
];
