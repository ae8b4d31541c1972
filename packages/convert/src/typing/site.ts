import type { CheckResult } from "@ubx/checker";
import type { SchemaSource, Type } from "@ubx/ir";
import type { Expression } from "@ubx/parser";
import type { Draft } from "../editing/draft.ts";
import { bare } from "../terraform/syntax.ts";

/** What one walk over a compiled stack shares. */
export interface Round {
  readonly checked: CheckResult;
  readonly schemas: SchemaSource;
  /** Whether values of type `any` are converted too. A mistake also gives `any`, so this waits until the rest is done. */
  readonly convertsAny: boolean;
  /** Whether this is the first time, in all rounds, that something happens at a place. A change of shape must not be made twice. */
  isFirst(draft: Draft, offset: number, what: string): boolean;
}

/** What a use of an input makes of its value: a type, `text` as `${}` does, or nothing that is known. */
export type Demand = Type | "text" | undefined;

/** Where an expression of the converted text stands. */
export interface Site {
  readonly round: Round;
  readonly draft: Draft;
  /** Every use of each input of this module. */
  readonly demands: Map<string, Demand[]>;
  /** Inside `try` or `can`, where a value of the wrong type would change the result without a word. */
  readonly caught: boolean;
}

export const typeOf = (node: Expression, { round }: Pick<Site, "round">): Type | undefined =>
  round.checked.view.typeAt(bare(node).span);
