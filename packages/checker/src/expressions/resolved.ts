import { diagnostic, type Related, type Span } from "@ubx/diagnostics";
import { children, findPending, innerTypes, type Expr, type Type, type TypeOf } from "@ubx/ir";
import { INVALID, sourceText, type CheckContext, type Scope } from "../context.ts";

/** Of a very long trail, this many steps are shown from each end. */
const SHOWN_STEPS = 10;

function carries(type: Type, origin: string, seen = new Set<Type>()): boolean {
  if (type.kind === "pending") return type.origin === origin;
  if (seen.has(type) || !findPending(type)) return false;
  seen.add(type);
  return innerTypes(type).some((inner) => carries(inner, origin, seen));
}

/** Follows a Pending value back from where it is used, and gives each step from its origin on. */
function pendingTrail(use: Expr, cause: TypeOf<"pending">, start: Scope): Related[] {
  const { session } = start;
  const trail: Related[] = [];
  let scope = start;
  let origin = cause.origin;
  /** The name whose definition is being searched. */
  let reader: string | undefined;
  const note = (at: Expr, what: string): void => {
    const span = session.spans.get(at);
    if (span) trail.push({ span, message: reader === undefined ? what : `${reader} reads ${what}` });
  };
  const arrive = (at: Expr, name: string): void => {
    const state = findPending(at.type)?.secret ? "secret, and so Pending" : "Pending";
    note(at, reader === undefined ? `${name} is ${state}` : `${name}, which is ${state}`);
  };
  const pass = (at: Expr, name: string): void => {
    if (reader !== undefined) note(at, name);
    reader = name;
  };

  for (let expr: Expr | undefined = use; expr;) {
    const here: Expr = expr;
    const binding = here.kind === "input" ? scope.inputs.get(here.name) : undefined;
    if (here.kind === "local") {
      pass(here, `local.${here.name}`);
      expr = scope.locals.get(here.name);
    } else if (here.kind === "input" && binding?.argument && scope.caller && !binding.input.sensitive) {
      pass(here, `input.${here.name}`);
      reader = `the component's argument "${here.name}"`;
      scope = scope.caller;
      expr = binding.argument;
      origin = findPending(expr.type)?.origin ?? origin;
    } else {
      const parts = here.kind === "read" ? [] : [session.sources.get(here) ?? [], children(here)].flat();
      expr = parts.find(({ type }) => carries(type, origin));
      if (!expr) {
        const span = session.spans.get(here);
        arrive(here, here.kind === "input" || !span ? origin : sourceText(session, span).slice(0, 120));
      }
    }
  }
  trail.reverse();
  return trail.length > 2 * SHOWN_STEPS ? [...trail.slice(0, SHOWN_STEPS), ...trail.slice(-SHOWN_STEPS)] : trail;
}

export interface ResolvedPosition {
  /** What must be known: `count`, `the keys of for_each`. */
  readonly subject: string;
  readonly span: Span;
  readonly help?: string;
  /** The Pending part that matters, where some may stay. By default any does. */
  readonly cause?: TypeOf<"pending">;
}

/** What decides which resources exist is fixed before anything is deployed, so it cannot wait for a Pending value. */
export function requireResolved(expr: Expr, position: ResolvedPosition, context: CheckContext): Expr {
  const cause = position.cause ?? findPending(expr.type);
  if (!cause) return expr;
  const help = cause.secret
    ? "a secret cannot decide what exists or what it is named, because both are shown in plans and kept in state in clear"
    : (position.help ??
      "compute it from inputs and literals, or move this block to a stack that is applied later and give the value as an input");
  const related = pendingTrail(expr, cause, context.scope);
  context.report(
    diagnostic("pending-not-allowed", position.span, `${position.subject} must be known before apply`, {
      help,
      related,
    }),
  );
  return INVALID;
}
