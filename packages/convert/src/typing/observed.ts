// Most values end in a template or in an attribute with a type, where 80 and "80" come to the same. Those need no `unify`.
import type { Expression, FunctionCall, Node } from "@ubx/parser";
import { bare } from "../terraform/syntax.ts";
import { kindOf } from "./conversions.ts";
import type { Round } from "./site.ts";

/** These give parts of their arguments, and do not look at the scalars in them. */
const REARRANGING = new Set(
  "try lookup merge concat coalesce coalescelist element flatten values slice reverse one zipmap sensitive nonsensitive".split(
    " ",
  ),
);
/** These give the same for a number and for its text. */
const INDIFFERENT = new Set(["keys", "tostring", "tostrings", "tonumber"]);

function isObservedBy(call: FunctionCall, argument: Node, round: Round): boolean {
  const { name } = call.name;
  if (INDIFFERENT.has(name) || name === "can") return false;
  // Text has a length, and a number has none.
  if (name === "length") return !["list", "map"].includes(kindOf(round.checked.view.typeAt(argument.span)) ?? "");
  if (name === "lookup" && argument === call.arguments[1]) return false;
  return !REARRANGING.has(name) || isObserved(call, round);
}

function search(node: Node, round: Round): boolean {
  const { tree } = round;
  const parent = tree.parentOf(node);
  const elementsAreObserved = (): boolean =>
    tree.usesOf(node).some((use) => tree.bindingOf(use)?.kind === "element" && isObserved(use, round));
  switch (parent?.kind) {
    case "ParenExpr":
    case "ListExpr":
    case "ObjectEntry":
    case "ObjectExpr":
    case "ConditionalExpr":
    case "AccessExpr":
      return isObserved(parent, round);
    case "ForExpr":
    case "TemplateFor":
      return node === parent.collection ? elementsAreObserved() : isObserved(parent, round);
    case "FunctionCall":
      return isObservedBy(parent, node, round);
    case "OperatorExpr":
      if (parent.operators[0] === "??") return isObserved(parent, round);
      return !parent.operands.some((operand: Expression) => bare(operand).kind === "NullLiteral");
    case "Attribute": {
      const block = tree.parentOf(tree.parentOf(parent) ?? parent);
      const { name } = parent.name;
      if (name === "for_each") return elementsAreObserved();
      const holder =
        block?.kind === "ComponentBlock" ? tree.inside(block, `input.${name}`) : block?.kind === "LocalBlock" && block;
      return !holder || tree.usesOf(holder).some((use) => isObserved(use, round));
    }
    default:
      return true;
  }
}

const answers = new WeakMap<Node, boolean>();

/** Whether some result may depend on a number or a bool in this value being text or not. */
export function isObserved(node: Node, round: Round): boolean {
  if (round.settled.has(node)) return false;
  if (!answers.has(node)) {
    answers.set(node, true);
    answers.set(node, search(node, round));
  }
  return answers.get(node) ?? true;
}
