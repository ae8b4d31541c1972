// A set takes the type of a list beside it, even where that makes numbers of its text. `unify` only ever makes text.
import { innerTypes, type Type } from "@ubx/ir";
import type { Node } from "@ubx/parser";
import { visitAll } from "../terraform/syntax.ts";
import { setsFollowList } from "./alternatives.ts";
import { scalarOf } from "./conversions.ts";
import type { Form } from "./forms.ts";
import { isObserved } from "./observed.ts";
import { groupsInside, wholeOf, type Part } from "./parts.ts";
import type { Place } from "./site.ts";
import { alternativesOf, elementsAt } from "./together.ts";

/** Whether `unify` may give the two another type than the list's. */
function mayDisagree(list: Type, set: Type, doubtsAny: boolean): boolean {
  if (list.kind === "string" || list.kind === "null" || set.kind === "null") return false;
  if (list.kind === "any" || set.kind === "any") return doubtsAny;
  if (scalarOf(list)) return scalarOf(list) !== scalarOf(set);
  if (list.kind === "object" && set.kind === "object")
    return list.fields.some(({ name, type }) =>
      set.fields.some((field) => field.name === name && mayDisagree(type, field.type, doubtsAny)),
    );
  return innerTypes(list).some((own) => innerTypes(set).some((other) => mayDisagree(own, other, doubtsAny)));
}

function holdsDisagreement(members: readonly Part[], doubtsAny: boolean): boolean {
  const having = (form: Form): Part[] => members.filter(({ forms }) => forms.includes(form));
  return (
    having("list").some((list) =>
      having("set").some((set) => set !== list && mayDisagree(list.type, set.type, doubtsAny)),
    ) || groupsInside(members).some((group) => holdsDisagreement(group, doubtsAny))
  );
}

function groupsAt(node: Node, place: Place): (readonly Part[])[] {
  const { round } = place;
  const alternatives = alternativesOf(node);
  const groups = setsFollowList(alternatives, place)
    ? []
    : [alternatives.flatMap((value) => wholeOf(value, round) ?? [])];
  return [...groups, ...elementsAt(node, round).flatMap(({ members, agree }) => (agree ? [] : [members]))];
}

/** It runs before any conversion hides the declared types, and again with `doubtsAny` once the others are known. */
export function noteListsBesideSets(block: Node, place: Place, doubtsAny: boolean): void {
  visitAll(block, (node) => {
    if (!groupsAt(node, place).some((group) => holdsDisagreement(group, doubtsAny))) return;
    const onlyRearranges =
      alternativesOf(node).length > 0 || (node.kind === "FunctionCall" && node.name.name === "concat");
    if (onlyRearranges && !isObserved(node, place.round)) return;
    place.draft.note(
      node.span,
      "beside a list, Terraform gave a set the type of the list's elements, and ubx may make text of both: give their elements the same type",
    );
  });
}
