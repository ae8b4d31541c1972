import { RevisionError } from "@ubx/compiler/internal";
import { UserError } from "../exit.ts";

/** Runs work that reads a git revision. What git cannot give is the user's to mend. */
export function withRevision<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof RevisionError ? new UserError(error.message, error.help) : error;
  }
}
