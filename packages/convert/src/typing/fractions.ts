// Terraform computes with 512 bits, and ubx with doubles. The last digits differ, which shows in text and after rounding.
import type { Expression, Node, OperatorExpr } from "@ubx/parser";
import { attributeOf, bare, isCallOf } from "../terraform/syntax.ts";
import { originsOf, stackInputOf } from "./flow.ts";
import type { Place, Round } from "./site.ts";

/** Halves, quarters and so on are exact in both. */
const isInexact = (node: Expression): boolean =>
  node.kind === "NumberLiteral" && !Number.isInteger(node.value * 2 ** 20);

const isArithmetic = (node: Expression): node is Expression & { kind: "OperatorExpr" } =>
  node.kind === "OperatorExpr" && ["+", "-", "*", "/", "%"].includes(node.operators[0] ?? "");

/** The arithmetic that leads to a value. */
function arithmeticBehind(value: Expression, round: Round): OperatorExpr[] {
  const reached = new Set(originsOf(value, round).filter(isArithmetic));
  for (const { operands } of reached)
    for (const origin of operands.flatMap((operand) => originsOf(operand, round)))
      if (isArithmetic(origin)) reached.add(origin);
  return [...reached];
}

function hasFraction({ operands }: OperatorExpr, round: Round): boolean {
  return operands
    .flatMap((operand) => originsOf(operand, round))
    .some((origin) => {
      const input = stackInputOf(origin, round);
      return isInexact((input && attributeOf(input.body, "default")?.value) ?? origin);
    });
}

/** The number that a value always is. */
function constantOf(node: Expression | undefined, round: Round): number | undefined {
  const [origin, other] = node ? originsOf(node, round) : [];
  return origin?.kind === "NumberLiteral" && !other ? origin.value : undefined;
}

/** The digits of a quotient end if the divisor has no other factors than 2, 5 and those of the dividend. */
function mayNeverEnd({ operands, operators }: OperatorExpr, round: Round): boolean {
  return operators.some((operator, index) => {
    if (operator !== "/") return false;
    let divisor = constantOf(operands[index + 1], round);
    if (!divisor) return divisor === undefined;
    for (const factor of [2, 5]) while (divisor % factor === 0) divisor /= factor;
    const dividend = index === 0 ? constantOf(operands[0], round) : undefined;
    return (dividend ?? 1) % divisor !== 0;
  });
}

export function noteFractions(node: Node, { draft, round }: Place): void {
  const shown =
    node.kind === "TemplateValue" ? node.value : isCallOf(node, "ceil", "floor", "tostring") && node.arguments[0];
  if (!shown) return;
  const steps = arithmeticBehind(bare(shown), round);
  if (steps.some((step) => hasFraction(step, round)))
    draft.note(
      shown.span,
      "ubx computes with fewer digits than Terraform, so this result may differ, as 100 * 1.1 is just above 110: multiply by a whole number first, and then divide",
    );
  else if (!isCallOf(node, "ceil", "floor") && steps.some((step) => mayNeverEnd(step, round)))
    draft.note(
      shown.span,
      'where this division does not come out even, as in 1 / 3, its text has about 16 digits, and Terraform gave over 150: round it with floor or format("%.2f", ...)',
    );
}
