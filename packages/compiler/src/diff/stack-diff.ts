// The difference between two versions of a stack, in the shape of a plan.
import type { Value } from "@ubx/ir";
import type { Findings } from "../api.ts";

export type Shown =
  | { readonly kind: "known"; readonly value: Value }
  /** `sketch` says for a reader how it is computed, with `${...}` for each part that is not known. It holds no secret. */
  | { readonly kind: "unknown"; readonly sketch?: string }
  | { readonly kind: "secret" };

export interface ShownEdit {
  readonly path: string;
  readonly old?: Shown;
  readonly new?: Shown;
  readonly forcesReplacement?: boolean;
}

export interface UnitChange {
  readonly address: string;
  readonly action: "create" | "update" | "replace" | "delete" | "import" | "move" | "forget";
  readonly movedFrom?: string;
  readonly attributes: readonly ShownEdit[];
  readonly reason?: "attribute" | "trigger";
  readonly triggeredBy?: string;
  readonly oldObject?: "deleted-first" | "deleted-after" | "kept";
}

/** Something that the source does not show, and that a plan would. */
export interface Caveat {
  readonly kind:
    | "replacement"
    | "value"
    | "instances"
    | "component"
    | "provider"
    | "state"
    | "lookups"
    | "stacks"
    | "inputs"
    | "files"
    | "always";
  readonly address?: string;
  /** It holds no secret. */
  readonly message: string;
  /** Whether the edit may change something there that is not among the changes. */
  readonly mayChange: boolean;
}

export interface Refusal {
  readonly message: string;
  readonly help: string;
}

export interface StackDiff {
  /** Its label in a workspace, and otherwise its project. */
  readonly name: string;
  readonly environment: string;
  /** Absent if either version does not compile. */
  readonly result?: {
    readonly changes: readonly UnitChange[];
    readonly outputChanges: readonly ShownEdit[];
    readonly caveats: readonly Caveat[];
    /** Why `lifecycle` settings would have a plan refused. */
    readonly refusals: readonly Refusal[];
    /** What the `forbid` rules say of the changes. */
    readonly forbidden: Findings | undefined;
  };
  /** The diagnostics of the working tree's version, if it has one. */
  readonly findings: Findings | undefined;
  /** The errors that keep the earlier version from being compared. */
  readonly earlierErrors?: Findings;
}
