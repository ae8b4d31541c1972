import type { Attribute } from "../../../frame/attribute.ts";
import type { Unit } from "../../../frame/unit.ts";

/** The region that the source puts a unit in. */
export function regionOf(unit: Unit): Attribute {
  return unit.has("region") && !unit.get("region").isUnset ? unit.get("region") : unit.provider.get("region");
}
