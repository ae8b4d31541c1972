import { asInteger, asList, asNumber, finite } from "../arguments.ts";
import { EvaluationError } from "../errors.ts";

export function min(...numbers: unknown[]): number {
  return minOf(numbers);
}

export function minOf(numbers: readonly unknown[]): number {
  return fold(numbers, "min", (a, b) => Math.min(a, b));
}

export function max(...numbers: unknown[]): number {
  return maxOf(numbers);
}

export function maxOf(numbers: readonly unknown[]): number {
  return fold(numbers, "max", (a, b) => Math.max(a, b));
}

export function sum(numbers: unknown): number {
  return fold(asList(numbers, "sum: the argument"), "sum", (a, b) => a + b);
}

function fold(values: readonly unknown[], name: string, combine: (a: number, b: number) => number): number {
  if (values.length === 0) throw new EvaluationError(`${name}: at least one number is required`);
  const subject = `${name}: each value`;
  return finite(values.map((value) => asNumber(value, subject)).reduce(combine), `${name}: the result`);
}

export function abs(value: unknown): number {
  return Math.abs(asNumber(value, "abs: the argument"));
}

export function ceil(value: unknown): number {
  return finite(Math.ceil(asNumber(value, "ceil: the argument")), "ceil: the result");
}

export function floor(value: unknown): number {
  return Math.floor(asNumber(value, "floor: the argument"));
}

export function signum(value: unknown): number {
  return Math.sign(asInteger(value, "signum: the argument"));
}

export function pow(base: unknown, exponent: unknown): number {
  return finite(asNumber(base, "pow: the base") ** asNumber(exponent, "pow: the exponent"), "pow: the result");
}

export function log(value: unknown, base: unknown): number {
  const natural = Math.log(asNumber(value, "log: the number"));
  return finite(natural / Math.log(asNumber(base, "log: the base")), "log: the result");
}
