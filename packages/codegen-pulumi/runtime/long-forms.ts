// Expressions that JavaScript has no safe way to write in place.
import {
  add,
  condition,
  convert,
  divide,
  type Dynamic,
  equals,
  EvaluationError,
  greaterOrEqual,
  greaterThan,
  lessOrEqual,
  lessThan,
  modulo,
  multiply,
  subtract,
} from "@ubx/stdlib";

const eager = {
  "+": add,
  "-": subtract,
  "*": multiply,
  "/": divide,
  "%": modulo,
  "<": lessThan,
  "<=": lessOrEqual,
  ">": greaterThan,
  ">=": greaterOrEqual,
  "==": equals,
  "!=": (left: unknown, right: unknown) => !equals(left, right),
};

type Step = readonly [operator: keyof typeof eager | "??" | "&&" | "||", operand: () => unknown];

/** Applies operators from the left. Written in place, a very long chain would overflow a compiler's stack. */
export function operatorChain(first: unknown, ...runs: (readonly Step[])[]): Dynamic {
  let result = first;
  for (const [operator, operand] of runs.flat()) {
    if (operator === "??") result ??= operand();
    else if (operator === "&&") result = condition(result) && condition(operand());
    else if (operator === "||") result = condition(result) || condition(operand());
    else result = eager[operator](result, operand());
  }
  return result;
}

/** `f(a, rest...)`. */
export function spreadCall(f: (...args: Dynamic[]) => unknown, args: readonly unknown[], rest: unknown): Dynamic {
  if (rest == null) throw new EvaluationError("null cannot be spread");
  return f(...args, ...convert(rest, { list: "any" }));
}
