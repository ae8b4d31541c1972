import { asInteger, asList, asNumber, finite } from "../arguments.ts";
import { define, variadic } from "../definition.ts";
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
  return finite(power(asNumber(base, "pow: the base"), asNumber(exponent, "pow: the exponent")), "pow: the result");
}

/** A whole power is found by squaring, as Terraform finds it. `**` differs in the last digit, even for 10 ** -5. */
function power(base: number, exponent: number): number {
  if (!Number.isInteger(exponent)) return base ** exponent;
  let product = 1;
  for (let rest = Math.abs(exponent), square = base; rest > 0; rest = Math.floor(rest / 2), square *= square) {
    if (rest % 2 === 1) product *= square;
  }
  if (!Number.isFinite(product)) return base ** exponent;
  return exponent < 0 ? 1 / product : product;
}

export function log(value: unknown, base: unknown): number {
  const natural = Math.log(asNumber(value, "log: the number"));
  return finite(natural / Math.log(asNumber(base, "log: the base")), "log: the result");
}

export const mathFunctions = {
  min: variadic(minOf, { number: "number", "...numbers": "number" }, "number", {
    summary: "The least of the numbers.",
  }),
  max: variadic(maxOf, { number: "number", "...numbers": "number" }, "number", {
    summary: "The greatest of the numbers.",
  }),
  sum: define(sum, { list: "list(number)" }, "number", { summary: "The sum of a list that is not empty." }),
  abs: define(abs, { number: "number" }, "number", { summary: "The number without its sign." }),
  ceil: define(ceil, { number: "number" }, "int", { summary: "The nearest whole number that is not less." }),
  floor: define(floor, { number: "number" }, "int", { summary: "The nearest whole number that is not greater." }),
  pow: define(pow, { base: "number", exponent: "number" }, "number", { summary: "The base raised to the exponent." }),
  log: define(log, { number: "number", base: "number" }, "number", { summary: "The logarithm in that base." }),
  signum: define(signum, { number: "number" }, "int", { summary: "-1, 0 or 1, by the number's sign." }),
};
