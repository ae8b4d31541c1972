import { kindOf } from "./value.ts";

/** An operation failed on the values it was given. They may be secrets, so `message` holds no part of them. */
export class EvaluationError extends Error {
  // A private field is out of reach of util.inspect, and so of every log.
  readonly #detailed: string;

  constructor(message: string, detailed: string = message) {
    super(message);
    this.name = "EvaluationError";
    this.#detailed = detailed;
  }

  /** The fuller text, which quotes values. Show it only when none of them is a secret. */
  detailed(): string {
    return this.#detailed;
  }
}

/** A value would be too large. `try` and `can` do not catch it. */
export class LimitError extends EvaluationError {
  constructor(message: string, detailed?: string) {
    super(message, detailed);
    this.name = "LimitError";
  }
}

/** A short rendering of a value, for a detailed message only. */
export function quote(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 60 ? `${value.slice(0, 57)}...` : value);
  return typeof value === "number" || typeof value === "boolean" ? String(value) : kindOf(value);
}

/** An error whose detailed text adds the value at fault. */
export function badValue(message: string, value: unknown): EvaluationError {
  return new EvaluationError(message, `${message}: ${quote(value)}`);
}

/** `subject` names the function and the argument, as in "upper: the argument". */
export function wrongKind(subject: string, expected: string, found: unknown): EvaluationError {
  const message = `${subject} must be ${expected}, but is ${kindOf(found)}`;
  return found == null || typeof found === "object" ? new EvaluationError(message) : badValue(message, found);
}
