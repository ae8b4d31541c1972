// A branch that fails has no type in Terraform, so the other keeps its own.
import { mayBeNull, type Type } from "@ubx/ir";
import type { ConditionalExpr, Expression } from "@ubx/parser";
import { isCallOf, visitAll } from "../terraform/syntax.ts";
import { conversionBetween } from "./conversions.ts";
import { takesPositions } from "./sets.ts";
import { typeOf, type Place } from "./site.ts";
import { isReference } from "./tree.ts";

/** It stays the same from round to round. */
const placeKey = ({ whenTrue }: ConditionalExpr, { draft }: Place): string =>
  `${draft.origin(draft.text.lastIndexOf("?", whenTrue.span.start))} ${draft.target}`;

/** Whether it reads what may not be there: a key of a map, an element of a list, or a part of what the condition tests. */
export function mayFail(branch: Expression, choice: ConditionalExpr, place: Place): boolean {
  const condition = place.draft.slice(choice.condition.span);
  let fails = false;
  visitAll(branch, (node, around) => {
    if (around.some((outer) => isCallOf(outer, "try", "can"))) return;
    if (node.kind === "FunctionCall") fails ||= takesPositions(node, place);
    if (!isReference(node) && node.kind !== "AccessExpr") return;
    const start = node.kind === "AccessExpr" ? node.target : node.root;
    for (const [at, step] of node.steps.entries()) {
      if (step.kind === "SplatStep") continue;
      const before = { ...node.span, end: (node.steps[at - 1] ?? start).span.end };
      const type =
        at === 0 && node.kind === "AccessExpr" ? typeOf(node.target, place) : place.round.checked.view.typeAt(before);
      if (type && type.kind !== "pending")
        fails ||= "element" in type || (mayBeNull(type) && condition.includes(place.draft.slice(before)));
    }
  });
  return fails;
}

/** Remembers a conditional in which a branch gets this type only because of another that may fail. */
export function watchFailure(node: ConditionalExpr, common: Type, place: Place): void {
  const { round } = place;
  const changes = (branch: Expression): boolean => {
    const type = typeOf(branch, place);
    return type !== undefined && conversionBetween(type, common, { ...round, opensObjects: false }) !== undefined;
  };
  const { whenTrue, whenFalse } = node;
  if ((changes(whenTrue) && mayFail(whenFalse, node, place)) || (changes(whenFalse) && mayFail(whenTrue, node, place)))
    round.convertedBesideFailure.add(placeKey(node, place));
}

export function noteFailure(node: ConditionalExpr, place: Place): void {
  if (place.round.convertedBesideFailure.has(placeKey(node, place)))
    place.draft.note(
      node.span,
      "where the branch that is not chosen fails, Terraform left the numbers and bools in the other as they were, and ubx makes text of them",
    );
}
