import { EvaluationError, LimitError } from "./errors.ts";
import type { Dynamic } from "./value.ts";

/** `try`: the value of the first expression that does not fail. */
export function attempt(...expressions: (() => unknown)[]): Dynamic {
  const failures: EvaluationError[] = [];
  for (const evaluate of expressions) {
    try {
      return evaluate() ?? null;
    } catch (error) {
      failures.push(recoverable(error));
    }
  }
  const intro = "try: no expression succeeded: ";
  throw new EvaluationError(
    intro + failures.map((failure) => failure.message).join("; "),
    intro + failures.map((failure) => failure.detailed()).join("; "),
  );
}

/** `can`: whether the expression has a value. */
export function succeeds(evaluate: () => unknown): boolean {
  try {
    evaluate();
    return true;
  } catch (error) {
    recoverable(error);
    return false;
  }
}

/** Returns a failed evaluation, and throws anything else on: a limit, or a bug. */
export function recoverable(error: unknown): EvaluationError {
  if (error instanceof EvaluationError && !(error instanceof LimitError)) return error;
  throw error;
}
