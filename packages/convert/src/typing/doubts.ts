// The places where Terraform's result depends on types that neither the source nor the values show. They can only be listed.
import { arrived } from "@ubx/checker";
import { awaited, innerTypes, type Type } from "@ubx/ir";
import type { Expression, FunctionCall, Node } from "@ubx/parser";
import { attributeOf, bare, isCallOf, visitAll } from "../terraform/syntax.ts";
import { elementsOf, isAny, scalarOf } from "./conversions.ts";
import { declaredType } from "./declared.ts";
import { isWrittenEmpty, nodesBehind, originsOf, stackInputsBehind, typesGivenTo } from "./flow.ts";
import { hasForm } from "./forms.ts";
import { noteFractions } from "./fractions.ts";
import { isTakenForMap } from "./lookup-default.ts";
import { isObserved } from "./observed.ts";
import { findAny, groupsInside, isSurely, partsOf, wholeOf, type Part } from "./parts.ts";
import { typeOf, type Place, type Round } from "./site.ts";
import { isReference } from "./tree.ts";

const DOUBTS = {
  innerSet:
    "one of these values has a set where another has a list in brackets, which Terraform sorted and rid of repeats: write toset(...) around that list",
  setElements:
    "beside a set, Terraform gave a list in brackets the type of the set's elements, and ubx leaves its text as it is: give the set a type",
  listElements:
    "beside a list, Terraform gave a set the type of the list's elements, and ubx may make text of both: give the list a type",
  hiddenType:
    "a null or empty value here had the type of the branch that was not chosen, which could make text of the numbers and bools beside it, and ubx leaves them as they are",
  mapOrObject:
    "Terraform converts this default to the type of the other values if they came from objects with different keys, and ubx leaves it as it is: give the value a type",
  order: "Terraform may put lists of objects in another order than ubx does when they are the elements of a set",
} as const;

const mayBeFilledTuple = ({ type, forms }: Part): boolean =>
  (type.kind === "any" || (elementsOf(type)?.length ?? 0) > 0) &&
  (forms.includes("tuple") || forms.includes("unknown"));

/** The sets that give their own type to a tuple among the members, each with that tuple. */
function setsBesideTuples(members: readonly Part[]): [set: Part, tuple: Part][] {
  if (members.some((part) => isSurely(part, "list"))) return [];
  const tuples = members.filter(mayBeFilledTuple);
  return members
    .filter(({ forms }) => forms.includes("set"))
    .flatMap((set) => tuples.flatMap((tuple): [Part, Part][] => (tuple === set ? [] : [[set, tuple]])));
}

const meetsSet = (members: readonly Part[]): boolean =>
  setsBesideTuples(members).length > 0 || groupsInside(members).some(meetsSet);

const holdsNumberOrBool = (type: Type): boolean =>
  scalarOf(type) ? scalarOf(type) !== "string" : innerTypes(type).some(holdsNumberOrBool);

/** As `c ? x : null` is, where nothing says what `x` holds. */
function mayHideType(node: Expression, place: Place): boolean {
  return originsOf(node, place.round).some((origin) => {
    const branches = origin.kind === "ConditionalExpr" ? [origin.whenTrue, origin.whenFalse] : [];
    const type = typeOf(origin, place);
    return branches.some(isWrittenEmpty) && type !== undefined && findAny(type) !== undefined;
  });
}

const setsIn = (type: Type): Type[] => [...(type.kind === "set" ? [type] : []), ...innerTypes(type).flatMap(setsIn)];

/** Whether the sets that a value is computed from all hold text, even where its own type no longer says so. */
function hasOnlySetsOfText(node: Expression, place: Place): boolean {
  const sets = nodesBehind(node, place.round).flatMap((part) => {
    const binding = isReference(part) ? place.round.tree.bindingOf(part) : undefined;
    if (binding?.kind === "block") return setsIn(declaredType(attributeOf(binding.block.body, "type")?.value));
    const type = part.kind === "FunctionCall" && part.name.name.includes("set") && typeOf(part, place);
    // An operation on sets of unknown type says no more than those sets do.
    return type && (isCallOf(part, "toset") || !findAny(type)) ? setsIn(arrived(type)) : [];
  });
  return sets.length > 0 && sets.every((set) => scalarOf(elementsOf(set)?.[0]) === "string");
}

function doubtOfAlternatives(node: Expression, values: readonly Expression[], place: Place): string | undefined {
  const members = values.flatMap((value) => wholeOf(value, place.round) ?? []);
  if (groupsInside(members).some(meetsSet)) return DOUBTS.innerSet;
  const isOpen = ({ type }: Part): boolean => findAny(type) !== undefined;
  if (setsBesideTuples(members).some(([set]) => isOpen(set)) && !hasOnlySetsOfText(node, place))
    return DOUBTS.setElements;
  const hasOpenList = members.some((part) => isSurely(part, "list") && isOpen(part));
  if (hasOpenList && members.some((part) => isSurely(part, "set"))) return DOUBTS.listElements;
  const hiding = values.find((value) => mayHideType(value, place));
  const mayChange = (value: Expression): boolean => {
    const type = typeOf(value, place);
    return value !== hiding && type !== undefined && holdsNumberOrBool(awaited(type));
  };
  return hiding && values.some(mayChange) && isObserved(node, place.round) ? DOUBTS.hiddenType : undefined;
}

function doubtOfLookup(node: FunctionCall, place: Place): string | undefined {
  const { round } = place;
  const [map, , fallback] = node.arguments;
  const [whole, own] = [map && wholeOf(map, round), fallback && wholeOf(fallback, round)];
  if (!map || !fallback || !whole || !own || isWrittenEmpty(fallback)) return undefined;
  if (isTakenForMap(map, place)) {
    if (groupsInside([own, ...partsOf(whole)]).some(meetsSet)) return DOUBTS.innerSet;
    const mayChange = holdsNumberOrBool(own.type) && isObserved(node, round);
    return mayChange && mayHideType(map, place) ? DOUBTS.hiddenType : undefined;
  }
  const mayChange = holdsNumberOrBool(own.type) || findAny(own.type) !== undefined;
  return whole.forms.includes("unsure") && mayChange && isObserved(node, round) ? DOUBTS.mapOrObject : undefined;
}

const isListOfObjects = (type: Type): boolean => elementsOf(type)?.some(({ kind }) => kind === "object") ?? false;

/** Terraform orders a set by a text in which an object comes before the end of a list. In ubx's it comes after. */
function holdsListsOfObjects(type: Type, atAnyDepth: boolean): boolean {
  const lists = elementsOf(type) ?? [];
  const lengths = new Set(lists.map((list) => (list.kind === "tuple" ? list.elements.length : undefined)));
  if (lists.some(isListOfObjects) && (lengths.size > 1 || lengths.has(undefined))) return true;
  return atAnyDepth && innerTypes(type).some((inner) => holdsListsOfObjects(inner, true));
}

/** Where the type does not say what a set holds, the values that the stack's inputs have now are the only evidence. */
function mayHaveOtherOrder(list: Expression, round: Round): boolean {
  const type = wholeOf(list, round)?.type;
  if (!type || !(isAny(type) || elementsOf(type)?.some(isAny)))
    return type !== undefined && holdsListsOfObjects(type, false);
  // The converter's own sets are small parts of an input with a tuple type, of which the whole value says nothing.
  if (isCallOf(list, "unify")) return false;
  const given = stackInputsBehind(list, round).flatMap((input) => typesGivenTo(input, round));
  return given.some((one) => holdsListsOfObjects(one, true));
}

function doubtOf(node: Node, place: Place): string | undefined {
  const { round } = place;
  if (node.kind === "ConditionalExpr") return doubtOfAlternatives(node, [node.whenTrue, node.whenFalse], place);
  if (isCallOf(node, "coalesce")) return doubtOfAlternatives(node, node.arguments, place);
  if (isCallOf(node, "lookup")) return doubtOfLookup(node, place);
  if (!isCallOf(node, "tolist", "tomap", "toset", "distinct", "setunion", "setintersection", "setsubtract"))
    return undefined;
  const lists = node.arguments.map(bare);
  if (node.name.name.includes("set") && lists.some((list) => mayHaveOtherOrder(list, round))) return DOUBTS.order;
  if (lists.length === 1 && lists.every((list) => hasForm(list, round, "list", "set", "map"))) return undefined;
  const elements = lists.flatMap((list) => wholeOf(list, round) ?? []).flatMap(partsOf);
  return meetsSet(elements) ? DOUBTS.innerSet : undefined;
}

/** It must run before `unify` is written, which hides where values come from. */
export function noteDoubts(block: Node, place: Place): void {
  visitAll(block, (node) => {
    noteFractions(node, place);
    const doubt = doubtOf(node, place);
    if (doubt) place.draft.note(node.span, doubt);
  });
}
