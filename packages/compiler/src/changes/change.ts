import type { Attributes, Instance } from "@ubx/ir";
import type { Edit } from "./compare.ts";
import type { Effect } from "./replacements.ts";

/** `update` is one of which it is not known whether it is made in place. */
export type Action = "create" | "update" | "update-in-place" | "replace" | "delete" | "forget" | "no-change";

export interface JudgedEdit extends Edit {
  readonly effect: Effect;
}

/** What an apply would do to one instance of a unit, a lookup or a component. */
export interface Change {
  /** Where it is now, or for one that is gone, where it was. */
  readonly instance: Instance;
  /** The instance that it was in the earlier version, perhaps at another address. */
  readonly was: Instance | undefined;
  readonly action: Action;
  /** The attributes that were compared. They name the content of each file that the unit uploads. */
  readonly props: Attributes;
  /** What the versions write differently. */
  readonly edits: readonly JudgedEdit[];
  /** What they write alike, and may change all the same. */
  readonly alike: readonly JudgedEdit[];
  /** The entry of its `replace_triggered_by` that fires, or that may. */
  readonly trigger?: { readonly watched: string; readonly isSure: boolean };
}
