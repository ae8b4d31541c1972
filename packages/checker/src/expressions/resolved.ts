import { diagnostic, type Diagnostic, type Related, type Span } from "@ubx/diagnostics";
import { children, findPending, innerTypes, type Expr, type Type, type TypeOf } from "@ubx/ir";
import { INVALID, sourceText, type CheckContext, type InputBinding, type Scope } from "../context.ts";
import { whyItWaits } from "../early/lookups.ts";
import { writtenName } from "../early/state.ts";

/** Of a very long trail, this many steps are shown from each end. */
const SHOWN_STEPS = 10;

function carries(type: Type, origin: string, seen = new Set<Type>()): boolean {
  if (type.kind === "pending") return type.origin === origin;
  if (seen.has(type) || !findPending(type)) return false;
  seen.add(type);
  return innerTypes(type).some((inner) => carries(inner, origin, seen));
}

interface Trail {
  readonly steps: Related[];
  /** Where it ends. */
  readonly source: Expr;
  readonly origin: string;
  /** If that is a lookup, why it has to wait. */
  readonly waits: readonly Related[];
}

/** Follows a Pending value back from where it is used, and gives each step from its origin on. */
function pendingTrail(use: Expr, cause: TypeOf<"pending">, start: Scope): Trail {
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

  let here = use;
  for (let expr: Expr | undefined = use; expr;) {
    here = expr;
    const binding: InputBinding | undefined = here.kind === "input" ? scope.inputs.get(here.name) : undefined;
    if (here.kind === "local") {
      pass(here, `local.${writtenName(here.name)}`);
      expr = scope.locals.get(here.name);
    } else if (here.kind === "input" && binding?.argument && scope.caller && !binding.input.sensitive) {
      pass(here, `input.${writtenName(here.name)}`);
      reader = `the component's argument "${writtenName(here.name)}"`;
      scope = scope.caller;
      expr = binding.argument;
      origin = findPending(expr.type)?.origin ?? origin;
    } else {
      const parts: Expr[] = here.kind === "read" ? [] : [session.sources.get(here) ?? [], children(here)].flat();
      expr = parts.find(({ type }) => carries(type, origin));
      if (!expr) {
        const span = session.spans.get(here);
        arrive(here, here.kind === "input" || !span ? origin : sourceText(session, span).slice(0, 120));
      }
    }
  }
  trail.reverse();
  const steps = trail.length > 2 * SHOWN_STEPS ? [...trail.slice(0, SHOWN_STEPS), ...trail.slice(-SHOWN_STEPS)] : trail;
  return { steps, source: here, origin, waits: whyItWaits(here, scope) };
}

export interface ResolvedPosition {
  /** What must be known: `count`, `the keys of for_each`. */
  readonly subject: string;
  readonly span: Span;
  readonly help?: string;
}

/** The reference that a Pending expression comes from. */
export function sourceOfPending(expr: Expr, scope: Scope): Pick<Trail, "origin" | "waits"> & { readonly span?: Span } {
  const cause = findPending(expr.type);
  if (!cause) return { origin: "", waits: [] };
  const { source, origin, waits } = pendingTrail(expr, cause, scope);
  return { span: scope.session.spans.get(source) ?? scope.session.spans.get(expr), origin, waits };
}

export function pendingNotAllowed(
  expr: Expr,
  { subject, span, cause, help: advice }: ResolvedPosition & { readonly cause: TypeOf<"pending"> },
  scope: Scope,
): Diagnostic {
  const { steps, waits } = pendingTrail(expr, cause, scope);
  const help = cause.secret
    ? "a secret cannot decide what exists or what it is named, because both are shown in plans and kept in state in clear"
    : waits.length > 0
      ? "a lookup is known at plan only if it waits for no resource: give it known arguments, or move this block to a stack that is applied later"
      : (advice ??
        "compute it from inputs, lookups and attributes that the source sets, or move this block to a stack that is applied later");
  return diagnostic("pending-not-allowed", span, `${subject} must be known before apply`, {
    help,
    related: [...waits, ...steps],
  });
}

/** For what is needed to compile, such as the path of a file. */
export function requireResolved(expr: Expr, position: ResolvedPosition, context: CheckContext): Expr {
  const cause = findPending(expr.type);
  if (!cause) return expr;
  const help = position.help ?? "compute it from inputs and literals";
  const found = pendingNotAllowed(expr, { ...position, cause, help }, context.scope);
  context.report(cause.secret ? found : { ...found, help });
  return INVALID;
}
