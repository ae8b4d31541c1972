// A decision takes the first mode whose types serve, but only the values show whether that mode's assumptions hold.
import type { Diagnostic } from "@ubx/diagnostics";
import type { Evaluation } from "@ubx/ir";
import type { Scope } from "../context.ts";
import { Hints } from "../hints.ts";

interface Attempt {
  readonly root: Scope;
  readonly diagnostics: readonly Diagnostic[];
  readonly values: { readonly evaluation: Evaluation };
}

const errorsIn = ({ diagnostics }: Attempt): number =>
  diagnostics.filter(({ severity }) => severity === "error").length;

/** Nothing if no decision with a broken assumption has another mode to try. */
function hintsAfter({ root: { session }, values }: Attempt): Hints | undefined {
  const broken = values.evaluation.failures.flatMap(({ expr }) => session.early.fallbacks.get(expr) ?? []);
  if (broken.length === 0) return undefined;
  const hints = new Hints(session.hints);
  for (const { decision, next } of broken) hints.startAtMode(decision, next);
  return hints;
}

/** Checks the stack again while that may mend a decision, and gives the first attempt that has the fewest errors. */
export function bestAttempt<One extends Attempt>(first: One, again: (hints: Hints) => One): One {
  let best = first;
  for (let hints = hintsAfter(first); hints;) {
    const attempt = again(hints);
    if (errorsIn(attempt) < errorsIn(best)) best = attempt;
    hints = hintsAfter(attempt);
  }
  return best;
}
