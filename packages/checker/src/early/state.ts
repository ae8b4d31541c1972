// A reference to a block is Pending, and keeps its dependency. Where a Pending value would decide what exists, its
// expression is checked again in an early scope, in which a reference gives whatever is known before apply. The locals,
// arguments and outputs that it reads are checked again too, and the IR gets those copies that a decision ends up using.
import { hasErrors, type Diagnostic, type Related } from "@ubx/diagnostics";
import type { Expr, Input, Local, Prop } from "@ubx/ir";
import type { CheckContext, Scope } from "../context.ts";

export interface Mode {
  /** An attribute that the source sets reads as that value. */
  readonly readsSource: boolean;
  /** Which Pending branches are assumed not to be taken. The evaluator reports one that is. */
  readonly assumes: "none" | "all-but-text" | "all";
  /** An argument for an input of type `any` keeps its own type, which tells its known parts from its Pending ones. */
  readonly keepsTypes?: true;
  /** It ends the names of the copies. */
  readonly suffix: string;
}

export const AT_PLAN: Mode = { readsSource: false, assumes: "none", suffix: " (early)" };
export const FROM_SOURCE: Mode = { readsSource: true, assumes: "none", suffix: " (early 2)" };

/**
 * A decision takes the first of these that serves. "all" is apart from "all-but-text" because the keys of a loop may
 * need an assumption while its values, such as ids, are chosen by a branch that is taken. Keeping types comes last, because
 * a component that was written for `any` may not fit a narrower type.
 */
export const FOR_DECISIONS: readonly Mode[] = [
  AT_PLAN,
  FROM_SOURCE,
  { readsSource: true, assumes: "all-but-text", suffix: " (early 3)" },
  { readsSource: true, assumes: "all", suffix: " (early 4)" },
  { readsSource: true, assumes: "none", keepsTypes: true, suffix: " (early 6)" },
  { readsSource: true, assumes: "all-but-text", keepsTypes: true, suffix: " (early 7)" },
];

/** A lookup that is given a unit's attribute must wait for that unit, whatever the source says of the attribute. */
export const FOR_LOOKUPS: readonly Mode[] = [AT_PLAN, { readsSource: false, assumes: "all", suffix: " (early 5)" }];

/** The name that the source has for a copy. */
export const writtenName = (name: string): string => name.replace(/ \(.*/, "");

/** An expression, and the scope whose names it reads. */
export interface Placed {
  readonly expr: Expr;
  readonly scope: Scope;
}

/** What an early reference needs if a decision uses it. */
export interface Link {
  readonly needs?: readonly Placed[];
  readonly links?: readonly Link[];
  /** Adds to the IR. It may be called again. */
  commit?(): void;
  /** The value is known only at plan. */
  readonly atPlan?: boolean;
  /** The block that an ordinary reference would have waited for. */
  readonly skips?: { readonly scope: Scope; readonly address: string };
}

/** A lookup can be asked for the plan, or else `waits` says why not. */
export type LookupTiming =
  { readonly link: Link; readonly waits?: never } | { readonly link?: never; readonly waits: readonly Related[] };

/** What decisions add to one block. */
export class BlockAdditions {
  /** They take the place of the props that have these keys. */
  readonly props: Map<string, Expr> = new Map();
  readonly early: Map<string, Expr> = new Map();
  readonly dependsOn: Set<string> = new Set();
  /** Present if it is a lookup that is asked for the plan. */
  asked: Set<string> | undefined;
}

/** What has been checked again in one scope, and what of that the IR gets. */
export class EarlyValues {
  /** Each comes just before or just after an entry of `order`, or else last. */
  readonly locals: Map<string, { readonly local: Local; readonly before?: string; readonly after?: string }> =
    new Map();
  readonly inputs: Map<string, Input> = new Map();
  readonly outputs: Map<string, Expr> = new Map();
  readonly providers: Map<string, readonly Prop[]> = new Map();
  readonly blocks: Map<string, BlockAdditions> = new Map();
  readonly #remembered = new Map<string, unknown>();
  #reveals = 0;

  block(address: string): BlockAdditions {
    const additions = this.blocks.get(address) ?? new BlockAdditions();
    this.blocks.set(address, additions);
    return additions;
  }

  has(key: string): boolean {
    return this.#remembered.has(key);
  }

  /** One key always goes with one type. While `compute` runs, the key gives nothing, which ends a cycle. */
  once<Result>(key: string, compute: () => Result | undefined): Result | undefined {
    if (!this.#remembered.has(key)) this.#remembered.set(key, undefined).set(key, compute());
    return this.#remembered.get(key) as Result | undefined;
  }

  nextReveal(): number {
    return ++this.#reveals;
  }
}

/** What the early scopes of one run share. */
export class EarlyRun {
  readonly links: WeakMap<Expr, readonly Link[]> = new WeakMap();
  /** The expressions that were made in an early scope. */
  readonly copies: WeakSet<Expr> = new WeakSet();
  /** What to report in place of the evaluator's failure of an expression that the checker made up. */
  readonly explanations: Map<Expr, () => Diagnostic> = new Map();
  /** The Pending value that each `too_late` stands for. */
  readonly assumptions: WeakMap<Expr, Placed> = new WeakMap();
  /** For each `too_late`, the decisions that rely on it and have another mode to try. */
  readonly fallbacks: Map<Expr, readonly { readonly decision: string; readonly next: number }[]> = new Map();
  /** Some value of the program is known only at plan. */
  asksAtPlan = false;
  depth = 0;
}

export function linked(expr: Expr, { session }: Scope, ...links: readonly Link[]): Expr {
  session.early.links.set(expr, links);
  return expr;
}

/** Checking again recurses from block to block. Past this many, a value stays Pending. */
const DEEPEST = 50;

/** Checks something again in an early scope. It gives nothing if that finds a mistake in a stack that had none. */
export function again<Result>(
  context: CheckContext,
  mode: Mode,
  check: (context: CheckContext) => Result,
): Result | undefined {
  const { scope } = context;
  const { early } = scope.session;
  if (early.depth >= DEEPEST) return undefined;
  let failed = false;
  const report = ({ severity }: Diagnostic): void => void (failed ||= severity === "error");
  early.depth++;
  try {
    const result = check({
      ...context,
      report,
      scope: { ...scope, mode, entry: context.entry, plain: scope.plain ?? scope },
    });
    return failed && !hasErrors(scope.session.diagnostics) ? undefined : result;
  } finally {
    early.depth--;
  }
}

/** The scope that an early one is a copy of. */
export const plainScope = (scope: Scope): Scope => scope.plain ?? scope;
