import type { ExprOf, Operator } from "@ubx/plugin-sdk";
import { expectKind } from "./conversion.ts";
import { bind, call, choose, double, guard } from "./syntax.ts";
import { BOOL, isScalar, kindOf, NUMBER, oneOf, type Term } from "./term.ts";

/** OpenTofu's `==` tells a list from a tuple, and a map from an object. Their JSON is the same. */
export function equality(left: Term, right: Term): string {
  const kinds = [kindOf(left.type), kindOf(right.type)];
  const isPlain = kinds.includes("null") || kinds.some(isScalar);
  const [a, b] = [left, right].map(({ code }) => (isPlain ? code : call("jsonencode", code)));
  return `(${a} == ${b})`;
}

export function conditional(condition: Term, whenTrue: Term, whenFalse: Term): string {
  const holds = expectKind(condition, "bool");
  const kind = kindOf(oneOf([whenTrue.type, whenFalse.type]));
  return isScalar(kind)
    ? `(${holds} ? ${whenTrue.code} : ${whenFalse.code})`
    : choose(holds, whenTrue.code, whenFalse.code);
}

export const asDouble = (term: Term): string => double(expectKind(term, "number"));

/** Adding 0 turns -0 into 0. */
export const rounded = (code: string): string => double(`${code} + 0`);

function apply(operator: Operator, left: Term, right: Term): Term {
  const bool = (code: string): Term => ({ code, type: BOOL });
  switch (operator) {
    case "??": {
      const code = bind(left.code, (value) => conditional(bool(`(${value} == null)`), right, { ...left, code: value }));
      return { code, type: oneOf([left.type, right.type]) };
    }
    case "&&":
      return bool(`(${expectKind(left, "bool")} ? !(!${expectKind(right, "bool")}) : false)`);
    case "||":
      return bool(`(${expectKind(left, "bool")} ? true : !(!${expectKind(right, "bool")}))`);
    case "==":
      return bool(equality(left, right));
    case "!=":
      return bool(`(!${equality(left, right)})`);
    case "<":
    case "<=":
    case ">":
    case ">=":
      return bool(`(${asDouble(left)} ${operator} ${asDouble(right)})`);
    case "+":
    case "-":
    case "*":
      return { code: rounded(`${asDouble(left)} ${operator} ${asDouble(right)}`), type: NUMBER };
    case "/":
    case "%": {
      // Adding 0 widens the dividend, so that the remainder is exact.
      const result = (divisor: string): string => rounded(`(${asDouble(left)} + 0) ${operator} ${divisor}`);
      const code = bind(asDouble(right), (divisor) => guard(`${divisor} != 0`, result(divisor), "division by zero"));
      return { code, type: NUMBER };
    }
  }
}

export function operation({ operators }: ExprOf<"operation">, operands: readonly Term[]): Term {
  return operands.reduce((left, right, index) => apply(operators[index - 1] ?? "??", left, right));
}
