import { asNumber } from "../arguments.ts";
import { define } from "../definition.ts";
import { EvaluationError } from "../errors.ts";
import { checkElements } from "../limits.ts";
import { plainDigits } from "../text.ts";

/** `range(limit)`, `range(start, limit)` or `range(start, limit, step)`. The limit itself is left out. */
export function range(...bounds: unknown[]): number[] {
  const [first, second, third, extra] = bounds.map((bound) => asNumber(bound, "range: each argument"));
  if (first === undefined || extra !== undefined) throw new EvaluationError("range: it takes 1 to 3 arguments");
  const [start, limit] = second === undefined ? [0, first] : [first, second];
  const step = third ?? (limit < start ? -1 : 1);
  if (start === limit) return [];
  if (Math.sign(step) !== Math.sign(limit - start)) {
    throw new EvaluationError("range: the step must lead from the start toward the limit");
  }
  const length = Math.ceil((limit - start) / step);
  checkElements(length, "range: the result");
  // Rounding to the arguments' own decimal places makes the fourth of range(0, 1, 0.1) 0.3, as it is in Terraform.
  const places = Math.max(decimalPlaces(start), decimalPlaces(step));
  const tidy = (number: number) => (places === 0 || places > 100 ? number : Number(number.toFixed(places)) + 0);
  const numbers: number[] = [];
  for (let index = 0; index <= length; index++) {
    const number = tidy(start + index * step);
    if (step > 0 ? number < limit : number > limit) numbers.push(number);
  }
  return numbers;
}

function decimalPlaces(number: number): number {
  return plainDigits(number).split(".")[1]?.length ?? 0;
}

export const rangeFunctions = {
  range: define(range, { "start?": "number", limit: "number", "step?": "number" }, "list(number)", {
    summary: "The numbers from `start`, by default 0, up to but not including `limit`.",
  }),
};
