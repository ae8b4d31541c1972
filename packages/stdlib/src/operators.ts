import { asBool, asNumber, finite } from "./arguments.ts";
import { EvaluationError } from "./errors.ts";

export function add(a: unknown, b: unknown): number {
  return finite(asNumber(a, "the left side of +") + asNumber(b, "the right side of +"), "the result of +");
}

export function subtract(a: unknown, b: unknown): number {
  return finite(asNumber(a, "the left side of -") - asNumber(b, "the right side of -"), "the result of -");
}

export function multiply(a: unknown, b: unknown): number {
  return finite(asNumber(a, "the left side of *") * asNumber(b, "the right side of *"), "the result of *");
}

export function divide(a: unknown, b: unknown): number {
  return finite(asNumber(a, "the left side of /") / asDivisor(b, "the right side of /"), "the result of /");
}

/** The remainder has the sign of `a`. */
export function modulo(a: unknown, b: unknown): number {
  return finite(asNumber(a, "the left side of %") % asDivisor(b, "the right side of %"), "the result of %");
}

function asDivisor(value: unknown, subject: string): number {
  if (value === 0) throw new EvaluationError(`division by zero: ${subject} must not be 0`);
  return asNumber(value, subject);
}

export function negate(a: unknown): number {
  return 0 - asNumber(a, "the operand of -");
}

export function lessThan(a: unknown, b: unknown): boolean {
  return asNumber(a, "the left side of <") < asNumber(b, "the right side of <");
}

export function lessOrEqual(a: unknown, b: unknown): boolean {
  return asNumber(a, "the left side of <=") <= asNumber(b, "the right side of <=");
}

export function greaterThan(a: unknown, b: unknown): boolean {
  return asNumber(a, "the left side of >") > asNumber(b, "the right side of >");
}

export function greaterOrEqual(a: unknown, b: unknown): boolean {
  return asNumber(a, "the left side of >=") >= asNumber(b, "the right side of >=");
}

/** What `?:`, `&&`, `||`, `!` and `if` test. Only a bool will do. */
export function condition(value: unknown): boolean {
  return asBool(value, "a condition");
}
