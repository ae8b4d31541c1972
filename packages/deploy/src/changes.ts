import type { Change, Plan as EnginePlan } from "@ubx/plugin-sdk/engine";

/** A rule of a policy, as it is written, that depends on a value of this unit which is secret or not known before apply. */
export interface UndecidedRule {
  readonly address: string;
  readonly policy: string;
  readonly rule: string;
}

/** A block whose instances are decided by outputs of a stack that a workspace will apply first. */
export interface PostponedBlock {
  readonly address: string;
  readonly stack: string;
}

/** An engine's plan, with what ubx has found in it. */
export interface Plan extends EnginePlan {
  readonly undecided?: readonly UndecidedRule[];
  readonly postponed?: readonly PostponedBlock[];
  /** Those of the source, and those that were reported while the plan was made. */
  readonly warnings?: readonly string[];
}

const byAddress = new Intl.Collator("en", { numeric: true });

export function inAddressOrder<Item extends Pick<Change, "address">>(items: readonly Item[]): Item[] {
  return items.toSorted((a, b) => byAddress.compare(a.address, b.address));
}

/** A plan that an engine describes only in words may change anything. */
export function hasChanges({ changes, outputChanges = [], summary, postponed = [] }: Plan): boolean {
  return changes.length > 0 || outputChanges.length > 0 || postponed.length > 0 || Boolean(summary);
}
