// `when`, `count`, the keys of `for_each`, an import's id and `lifecycle` decide what a plan does, so they must be known by then.
import { findPending, type Expr, type TypeOf } from "@ubx/ir";
import { nodesOf } from "@ubx/ir/internal";
import { INVALID, type CheckContext, type Scope } from "../context.ts";
import { pendingNotAllowed, type ResolvedPosition } from "../expressions/resolved.ts";
import { again, FOR_DECISIONS, FROM_SOURCE, plainScope, type Link, type Placed } from "./state.ts";

export interface Decision extends Pick<ResolvedPosition, "subject" | "span"> {
  /** The Pending part that matters, where some may stay. By default any does. */
  causeIn?(expr: Expr): TypeOf<"pending"> | undefined;
  help?(expr: Expr, cause: TypeOf<"pending">): string;
  /** The block that is given the value. It waits for the units that the value was taken from, as after any reference. */
  readonly receiver?: string;
}

/** All that an early expression needs, however indirectly. */
export function needsOf(start: Placed): { readonly links: ReadonlySet<Link>; readonly assumptions: readonly Expr[] } {
  const { early } = start.scope.session;
  const links = new Set<Link>([{ needs: [start] }]);
  const assumptions: Expr[] = [];
  for (const link of links) {
    for (const other of link.links ?? []) links.add(other);
    for (const node of nodesOf(link.needs?.map(({ expr }) => expr) ?? [])) {
      for (const other of early.links.get(node) ?? []) links.add(other);
      if (node.kind === "too_late") assumptions.push(node);
    }
  }
  return { links, assumptions };
}

/** The block, and each component around it, from the innermost on. */
function lineage(scope: Scope, address: string): Map<Scope, string> {
  const blocks = new Map([[scope, address]]);
  for (let { call, caller } = scope; call && caller; { call, caller } = caller) blocks.set(caller, call.address);
  return blocks;
}

/** The dependency is stated in the innermost scope that holds both blocks. */
function keepDependency(scope: Scope, address: string, skipped: NonNullable<Link["skips"]>): void {
  const theirs = lineage(skipped.scope, skipped.address);
  const [common, own] = [...lineage(scope, address)].find(([holder]) => theirs.has(holder)) ?? [];
  const other = common && theirs.get(common);
  if (common && own !== undefined && other !== undefined && other !== own) common.early.block(own).dependsOn.add(other);
}

const placeOf = ({ span }: Decision): string => `${span.start} ${span.file}`;

/** `expr` is an early copy of `plain`, and `next` the mode to try if its assumptions do not hold. */
function adopt(expr: Expr, plain: Expr, decision: Decision, next: number, scope: Scope): Expr {
  const { early } = scope.session;
  const { links, assumptions } = needsOf({ expr, scope });
  for (const link of links) {
    link.commit?.();
    early.asksAtPlan ||= link.atPlan === true;
    if (link.skips && decision.receiver !== undefined) keepDependency(scope, decision.receiver, link.skips);
  }
  for (const assumption of assumptions) {
    const others = early.fallbacks.get(assumption) ?? [];
    if (next < FOR_DECISIONS.length)
      early.fallbacks.set(assumption, [...others, { decision: placeOf(decision), next }]);
    const pending = early.assumptions.get(assumption);
    const cause = pending && findPending(pending.expr.type);
    const { subject, span } = decision;
    if (!cause || early.explanations.has(assumption)) continue;
    // The trail is whole if it can start at the decision. Otherwise it starts at the branch that was taken.
    const start = findPending(plain.type)?.origin === cause.origin ? { expr: plain, scope } : pending;
    early.explanations.set(assumption, () => pendingNotAllowed(start.expr, { subject, span, cause }, start.scope));
  }
  return expr;
}

/** `check` lowers the decision's expression. It is called again, in early scopes, for one that is Pending. */
export function checkDecision(check: (context: CheckContext) => Expr, decision: Decision, context: CheckContext): Expr {
  const scope = plainScope(context.scope);
  const causeIn = decision.causeIn ?? (({ type }: Expr) => findPending(type));
  const plain = check(context);
  if (!causeIn(plain)) return plain;
  let blamed = plain;
  for (const [at, mode] of FOR_DECISIONS.entries()) {
    if (at < scope.session.hints.firstModeOf(placeOf(decision))) continue;
    const copy = again(context, mode, check);
    if (copy && copy !== INVALID && !causeIn(copy)) return adopt(copy, plain, decision, at + 1, scope);
    if (copy && mode === FROM_SOURCE && causeIn(copy)) blamed = copy;
  }
  const cause = causeIn(blamed);
  const { subject, span } = decision;
  if (cause)
    context.report(pendingNotAllowed(blamed, { subject, span, cause, help: decision.help?.(blamed, cause) }, scope));
  return INVALID;
}
