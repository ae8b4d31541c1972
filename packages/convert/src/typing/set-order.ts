// Terraform orders a set by a text in which an object comes before the end of a list, and a map after it. ubx cannot tell
// the two apart, and orders both as maps. Deployed stacks rely on that order, so these sets are listed.
import { innerTypes, type Type } from "@ubx/ir";
import type { Expression } from "@ubx/parser";
import { isCallOf } from "../terraform/syntax.ts";
import { elementsOf, isAny } from "./conversions.ts";
import { stackInputsBehind, typesGivenTo } from "./flow.ts";
import { groupsInside, isSurely, partsOf, wholeOf, type Part } from "./parts.ts";
import type { Round } from "./site.ts";

const isListOfObjects = (type: Type): boolean => elementsOf(type)?.some(({ kind }) => kind === "object") ?? false;

function mayDifferInLength(lists: readonly Type[]): boolean {
  const lengths = new Set(lists.map((list) => (list.kind === "tuple" ? list.elements.length : undefined)));
  return lengths.size > 1 || lengths.has(undefined);
}

/** `members` are the elements of a set. */
export function holdsListsOfObjects(members: readonly Part[]): boolean {
  const lists = members.filter(({ type, forms }) => elementsOf(type) ?? forms.includes("list"));
  const hasObjects = lists.flatMap(partsOf).some((part) => part.type.kind === "object" && !isSurely(part, "map"));
  const isOpen = hasObjects && mayDifferInLength(lists.map(({ type }) => type));
  return isOpen || groupsInside(members).some(holdsListsOfObjects);
}

/** Whether a declared type has a list of objects inside a set. */
export function hasObjectListsInSet(type: Type, isInSet = false): boolean {
  if (isInSet && isListOfObjects(type)) return true;
  return innerTypes(type).some((inner) => hasObjectListsInSet(inner, isInSet || type.kind === "set"));
}

function hasUnevenLists(type: Type): boolean {
  const lists = elementsOf(type) ?? [];
  return (lists.some(isListOfObjects) && mayDifferInLength(lists)) || innerTypes(type).some(hasUnevenLists);
}

/** Where the type does not say what a set holds, the values that the stack's inputs have now are the only evidence. */
export function isGivenListsOfObjects(list: Expression, round: Round): boolean {
  const type = wholeOf(list, round)?.type;
  if (!type || !(isAny(type) || elementsOf(type)?.some(isAny))) return false;
  // The converter's own sets are small parts of an input with a tuple type, of which the whole value says nothing.
  if (isCallOf(list, "unify")) return false;
  return stackInputsBehind(list, round).some((input) => typesGivenTo(input, round).some(hasUnevenLists));
}
