// The places where Terraform's result depends on types that neither the source nor the values show. They can only be listed.
import { arrived } from "@ubx/checker";
import { awaited, innerTypes, type Type } from "@ubx/ir";
import type { Expression, FunctionCall, Node } from "@ubx/parser";
import { attributeOf, bare, isCallOf, visitAll } from "../terraform/syntax.ts";
import { elementsOf, scalarOf } from "./conversions.ts";
import { declaredType } from "./declared.ts";
import { isWrittenEmpty, nodesBehind, originsOf } from "./flow.ts";
import { noteFractions } from "./fractions.ts";
import { isTakenForMap, noteDefault } from "./lookup-default.ts";
import { isObserved } from "./observed.ts";
import { findAny, groupsInside, isSurely, partsOf, wholeOf, type Part } from "./parts.ts";
import { hasObjectListsInSet, holdsListsOfObjects, isGivenListsOfObjects } from "./set-order.ts";
import { typeOf, type Place } from "./site.ts";
import { alternativesOf, elementsAt, type Elements } from "./together.ts";
import { isReference } from "./tree.ts";

const DOUBTS = {
  innerSet:
    "one of these values has a set where another has a list in brackets, which Terraform sorted and rid of repeats: write toset(...) around that list",
  setElements:
    "beside a set, Terraform gave a list in brackets the type of the set's elements, and ubx leaves its text as it is: give the set a type",
  hiddenType:
    "a null or empty value here had the type of the branch that was not chosen, which could make text of the numbers and bools beside it, and ubx leaves them as they are",
  mapOrObject:
    "Terraform converts this default to the type of the other values if they came from objects with different keys or from maps of one type, and ubx leaves it as it is: give the value a type",
  setDefault:
    "Terraform converts the elements of this default to the type of those in the map, and ubx leaves its text as it is: give the map's elements a type",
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

const meetsSetInside = (members: readonly Part[]): boolean => groupsInside(members).some(meetsSet);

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
  if (meetsSetInside(members)) return DOUBTS.innerSet;
  const isOpen = ({ type }: Part): boolean => findAny(type) !== undefined;
  if (setsBesideTuples(members).some(([set]) => isOpen(set)) && !hasOnlySetsOfText(node, place))
    return DOUBTS.setElements;
  if (setsBesideTuples(members).some(([set]) => holdsListsOfObjects(partsOf(set)))) return DOUBTS.order;
  const hiding = values.find((value) => mayHideType(value, place));
  const mayChange = (value: Expression): boolean => {
    const type = typeOf(value, place);
    return value !== hiding && type !== undefined && holdsNumberOrBool(awaited(type));
  };
  return hiding && values.some(mayChange) && isObserved(node, place.round) ? DOUBTS.hiddenType : undefined;
}

const mayHoldText = (type: Type): boolean =>
  type.kind === "string" || type.kind === "any" || innerTypes(type).some(mayHoldText);

/** Whether a set is in play where a default's text may become numbers. Text that is written out is listed with its conversion. */
function mayLoseTextInSet(fallback: Expression, own: Part, values: readonly Part[]): boolean {
  const open = values.filter(({ type }) => elementsOf(type) && findAny(type));
  const hasSet = open.length > 0 && [own, ...open].some(({ forms }) => forms.includes("set"));
  return hasSet && mayHoldText(own.type) && bare(fallback).kind !== "ListExpr";
}

function doubtOfLookup(node: FunctionCall, place: Place): string | undefined {
  const { round } = place;
  const [map, , fallback] = node.arguments;
  const [whole, own] = [map && wholeOf(map, round), fallback && wholeOf(fallback, round)];
  if (!map || !fallback || !whole || !own || isWrittenEmpty(fallback)) return undefined;
  if (isTakenForMap(map, place)) {
    if (meetsSetInside([own, ...partsOf(whole)])) return DOUBTS.innerSet;
    if (mayLoseTextInSet(fallback, own, partsOf(whole))) return DOUBTS.setDefault;
    const mayChange = holdsNumberOrBool(own.type) && isObserved(node, round);
    return mayChange && mayHideType(map, place) ? DOUBTS.hiddenType : undefined;
  }
  const mayChange = holdsNumberOrBool(own.type) || findAny(own.type) !== undefined;
  return whole.forms.includes("unsure") && mayChange && isObserved(node, round) ? DOUBTS.mapOrObject : undefined;
}

function doubtOfElements({ members, areOrdered, agree }: Elements): string | undefined {
  if (areOrdered && holdsListsOfObjects(members)) return DOUBTS.order;
  return !agree && meetsSet(members) ? DOUBTS.innerSet : undefined;
}

function doubtOf(node: Node, place: Place): string | undefined {
  if (node.kind === "ConditionalExpr" || isCallOf(node, "coalesce"))
    return doubtOfAlternatives(node, alternativesOf(node), place);
  if (isCallOf(node, "lookup")) return doubtOfLookup(node, place);
  if (node.kind === "InputBlock")
    return hasObjectListsInSet(declaredType(attributeOf(node.body, "type")?.value)) ? DOUBTS.order : undefined;
  const sets = isCallOf(node, "toset", "setunion", "setintersection", "setsubtract") ? node.arguments : [];
  if (sets.some((list) => isGivenListsOfObjects(bare(list), place.round))) return DOUBTS.order;
  return elementsAt(node, place.round).map(doubtOfElements).find(Boolean);
}

/** It must run before `unify` is written, which hides where values come from. */
export function noteDoubts(block: Node, place: Place): void {
  visitAll(block, (node) => {
    noteFractions(node, place);
    if (isCallOf(node, "lookup")) noteDefault(node, place);
    const doubt = doubtOf(node, place);
    if (doubt) place.draft.note(node.span, doubt);
  });
}
