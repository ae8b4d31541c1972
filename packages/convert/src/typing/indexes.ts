// Terraform reads a list at the index "1". Where the type does not say that a value is a list, ubx takes text for a key.
import { innerTypes } from "@ubx/ir";
import type { AccessExpr, Expression } from "@ubx/parser";
import { bare } from "../terraform/syntax.ts";
import { elementsOf, isAny, NUMBER, scalarOf } from "./conversions.ts";
import { originsOf, stackInputOf, typesGivenTo } from "./flow.ts";
import { formsOfAccess } from "./forms.ts";
import { typeOf, type Demand, type Place, type Round } from "./site.ts";
import { isReference, keyOfStep, type Reference } from "./tree.ts";

/** As `each.key` is over `{ for index, rule in rules : index => rule }`. */
function wasNumber(index: Expression, place: Place): boolean {
  const binding = isReference(index) ? place.round.tree.bindingOf(index) : undefined;
  return (
    binding?.kind === "key" &&
    originsOf(binding.collection, place.round).some(
      (origin) => origin.kind === "ForExpr" && origin.key && scalarOf(typeOf(origin.key, place)) === "number",
    )
  );
}

/** Whether the values that an input of the stack has now are lists, where these steps lead. */
function isGivenList(node: Reference | AccessExpr, at: number, round: Round): boolean {
  const input = stackInputOf(node, round);
  let types = input ? typesGivenTo(input, round) : [];
  for (const key of node.steps.slice(1, at).map(keyOfStep))
    types = types.flatMap((type) =>
      type.kind === "object" && key !== undefined
        ? type.fields.flatMap((field) => (field.name === key ? field.type : []))
        : innerTypes(type),
    );
  return types.length > 0 && types.every(elementsOf);
}

/** What the index in a step must become. A number is also a map's key, so digits are safely written as one. */
export function demandOfIndex(node: Reference | AccessExpr, at: number, index: Expression, place: Place): Demand {
  const { round } = place;
  const start = node.kind === "AccessExpr" ? bare(node.target).span : node.root.span;
  const previous = node.steps[at - 1];
  const target = round.checked.view.typeAt(previous ? { ...node.span, end: previous.span.end } : start);
  if (elementsOf(target)) return NUMBER;
  if (!isAny(target)) return "text";
  if (index.kind === "StringLiteral") return /^(0|[1-9]\d{0,3})$/.test(index.value) ? NUMBER : "text";
  const forms = formsOfAccess(node, [], round, at);
  const isList = forms.length > 0 && forms.every((form) => form === "list" || form === "tuple");
  return isList || wasNumber(bare(index), place) || isGivenList(node, at, round) ? NUMBER : "text";
}
