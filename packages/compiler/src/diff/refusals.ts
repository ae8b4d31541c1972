// What a plan with these changes would be refused for.
import type { Change } from "../changes/change.ts";
import type { Changes } from "../changes/changes.ts";
import type { Refusal, UnitChange } from "./stack-diff.ts";
import { guardsOf } from "./unit-changes.ts";

type Listed = readonly (readonly [Change, UnitChange])[];

export function lifecycleRefusals(all: Changes, listed: Listed, engine: string): Refusal[] {
  const guards = guardsOf(all);
  return listed.flatMap(([change, { address, oldObject }]) => {
    if ((change.action === "delete" || change.action === "replace") && guards("prevent_destroy", change))
      return {
        message: `prevent_destroy forbids deleting or replacing ${address}`,
        help: "to allow it, first apply with prevent_destroy = false. To keep the object, use a removed block",
      };
    if (oldObject !== "kept" || engine !== "opentofu") return [];
    return {
      message: `the OpenTofu engine cannot replace ${address} and keep the old object, as retain_on_delete asks`,
      help: "forget the old object with `ubx state rm` first",
    };
  });
}
