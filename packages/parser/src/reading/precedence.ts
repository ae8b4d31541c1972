import { joinSpans } from "@ubx/diagnostics";
import type { BinaryOperator, Expression } from "../ast/expressions.ts";

/** Each operator by the kind of its token, with its precedence. A higher one binds tighter. */
const table: Readonly<Record<string, readonly [BinaryOperator, number] | undefined>> = {
  Q: ["??", 0],
  "|": ["||", 1],
  "&": ["&&", 2],
  E: ["==", 3],
  N: ["!=", 3],
  "<": ["<", 4],
  L: ["<=", 4],
  ">": [">", 4],
  G: [">=", 4],
  "+": ["+", 5],
  "-": ["-", 5],
  "*": ["*", 6],
  "/": ["/", 6],
  "%": ["%", 6],
};

interface Level {
  readonly precedence: number;
  readonly operands: Expression[];
  readonly operators: BinaryOperator[];
}

/** Groups a flat run of operands and operators by precedence, as they arrive from the left. */
export class OperatorChain {
  readonly #levels: Level[] = [];
  #last: Expression;

  constructor(first: Expression) {
    this.#last = first;
  }

  add(kind: string, operand: Expression): void {
    const entry = table[kind];
    if (!entry) throw new Error(`the token ${kind} is not an operator`);
    const [operator, precedence] = entry;
    this.#closeAbove(precedence);
    let level = this.#levels.at(-1);
    if (level?.precedence !== precedence) this.#levels.push((level = { precedence, operands: [], operators: [] }));
    level.operands.push(this.#last);
    level.operators.push(operator);
    this.#last = operand;
  }

  finish(): Expression {
    this.#closeAbove(-1);
    return this.#last;
  }

  #closeAbove(precedence: number): void {
    for (let level = this.#levels.at(-1); level && level.precedence > precedence; level = this.#levels.at(-1)) {
      const { operands, operators } = level;
      const span = joinSpans((operands[0] ?? this.#last).span, this.#last.span);
      operands.push(this.#last);
      this.#last = { kind: "OperatorExpr", span, operands, operators };
      this.#levels.pop();
    }
  }
}
