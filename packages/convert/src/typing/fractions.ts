// Terraform computes with 512 bits, and ubx with doubles. The last digits differ, which shows in text and after rounding.
import type { Expression, Node } from "@ubx/parser";
import { attributeOf, bare, isCallOf } from "../terraform/syntax.ts";
import { originsOf, stackInputOf } from "./flow.ts";
import type { Place, Round } from "./site.ts";

/** Halves, quarters and so on are exact in both. */
const isInexact = (node: Expression): boolean =>
  node.kind === "NumberLiteral" && !Number.isInteger(node.value * 2 ** 20);

const isArithmetic = (node: Expression): node is Expression & { kind: "OperatorExpr" } =>
  node.kind === "OperatorExpr" && ["+", "-", "*", "/", "%"].includes(node.operators[0] ?? "");

function computesWithFraction(value: Expression, round: Round): boolean {
  const reached = new Set(originsOf(value, round).filter(isArithmetic));
  for (const { operands } of reached)
    for (const origin of operands.flatMap((operand) => originsOf(operand, round))) {
      const input = stackInputOf(origin, round);
      if (isInexact((input && attributeOf(input.body, "default")?.value) ?? origin)) return true;
      if (isArithmetic(origin)) reached.add(origin);
    }
  return false;
}

export function noteFractions(node: Node, { draft, round }: Place): void {
  const shown =
    node.kind === "TemplateValue" ? node.value : isCallOf(node, "ceil", "floor", "tostring") && node.arguments[0];
  if (shown && computesWithFraction(bare(shown), round))
    draft.note(
      shown.span,
      "ubx computes with fewer digits than Terraform, so this result may differ, as 100 * 1.1 is just above 110: multiply by a whole number first, and then divide",
    );
}
