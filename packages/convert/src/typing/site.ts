import type { CheckResult } from "@ubx/checker";
import type { SchemaSource, Type } from "@ubx/ir";
import type { Expression, Node, SourceFile } from "@ubx/parser";
import type { Draft } from "../editing/draft.ts";
import { bare } from "../terraform/syntax.ts";
import type { Conversion } from "./conversions.ts";
import type { StackTree } from "./tree.ts";

/** What one walk over a compiled stack shares. */
export interface Round {
  readonly checked: CheckResult;
  readonly schemas: SchemaSource;
  readonly tree: StackTree;
  /** The values that go where their scalars get a certain type, or become text. The walk over the expressions adds them. */
  readonly settled: Set<Node>;
  /** A file that the compiler has read, by its path in the stack. */
  source(file: string): SourceFile | undefined;
  /** Whether values of type `any` are converted too. A mistake also gives `any`, so this waits until the rest is done. */
  readonly convertsAny: boolean;
  /** The conditionals of which one branch was converted to the type of another that may fail. */
  readonly convertedBesideFailure: Set<string>;
  /** Whether a value of type `any` that may be given later is converted to an object. It must happen only once. */
  readonly opensGiven: boolean;
  /** The values that `.tfvars` files give to an input of the stack. */
  given(input: string): readonly unknown[];
  /** Whether this is the first round in which something happens at a place. A change of shape must not be made twice. */
  isFirst(draft: Draft, offset: number, what: string): boolean;
}

/** What a use of an input makes of its value: a type, `text` as `${}` does, or nothing that is known. */
export type Demand = Type | "text" | undefined;

/** The file of the converted text in which an expression stands. */
export interface Place {
  readonly round: Round;
  readonly draft: Draft;
}

export interface Site extends Place {
  /** Every use of each input of this module. */
  readonly demands: Map<string, Demand[]>;
  /** Inside `try` or `can`, where a value of the wrong type would change the result without a word. */
  readonly caught: boolean;
}

export const typeOf = (node: Expression, { round }: Pick<Site, "round">): Type | undefined =>
  round.checked.view.typeAt(bare(node).span);

/** Writes text around an expression. The last line of a heredoc can hold nothing else. */
export function enclose({ span }: Expression, { draft }: Place, before: string, after: string): void {
  draft.wrap(span, before, draft.text.startsWith("<<", span.start) ? `\n${after}` : after);
}

/** Above this many characters in all, the copies of an expression give way to a name for it. */
const MOST_COPIED = 200;

export function writeConversion(node: Expression, conversion: Conversion, place: Place): void {
  const { draft } = place;
  const [before = "", ...after] = conversion(node.kind === "OperatorExpr" ? "(\0)" : "\0").split("\0");
  const text = draft.slice(node.span);
  if (after.length === 1) enclose(node, place, before, after.join(""));
  else if (text.length * after.length <= MOST_COPIED) draft.replace(node.span, [before, ...after].join(text));
  else enclose(node, place, "[for value in [", `] : ${conversion("value")}][0]`);
}
