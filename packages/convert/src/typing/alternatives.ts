// The branches of `?:` and the arguments of `coalesce` get one type in Terraform. A tuple takes that of a set, and a set that of a list.
import type { Type } from "@ubx/ir";
import type { Expression } from "@ubx/parser";
import { commonType, conversionBetween, elementsOf, scalarOf, type Scalar } from "./conversions.ts";
import { formsOf, hasForm } from "./forms.ts";
import { wholeOf } from "./parts.ts";
import { enclose, typeOf, writeConversion, type Place } from "./site.ts";
import { besideUnchosen, mayChange, meetNeed, needOf, waitsForAny } from "./unify-calls.ts";

/** The alternatives that become sets, because the others are. */
function tuplesBesideSet(nodes: readonly Expression[], { round }: Place): Expression[] {
  const others = nodes.filter((node) => !hasForm(node, round, "set"));
  const hasList = others.some((node) => formsOf(node, round).includes("list"));
  return others.length === nodes.length || hasList ? [] : others.filter((node) => formsOf(node, round).length > 0);
}

/** Tuples of one length agree element by element, and only the value of a loop tells its length. */
function mayAgreeByPosition(nodes: readonly Expression[], place: Place): boolean {
  if (!nodes.every((node) => hasForm(node, place.round, "tuple"))) return false;
  const types = nodes.flatMap((node) => typeOf(node, place) ?? []);
  return (
    types.some(({ kind }) => kind === "list") &&
    types.some((type) => type.kind === "tuple" && type.elements.length > 1 && mayChange(type))
  );
}

/** Whether one alternative is a list of numbers or bools and the others are sets, which are then converted to its type. */
export function setsFollowList(nodes: readonly Expression[], place: Place): boolean {
  const [list, ...others] = nodes.filter((node) => !hasForm(node, place.round, "set"));
  if (!list || others.length > 0 || nodes.length < 2 || !hasForm(list, place.round, "list")) return false;
  const scalar = scalarOf(elementsOf(typeOf(list, place))?.[0]);
  return scalar === "number" || scalar === "bool";
}

/** The type that the alternatives must be given, where their own types show that they differ. */
export function typeOfAlternatives(nodes: readonly Expression[], place: Place): Type | undefined {
  const sets = nodes.filter((node) => hasForm(node, place.round, "set"));
  const yielding = nodes.some((node) => hasForm(node, place.round, "list")) ? sets : tuplesBesideSet(nodes, place);
  const types = nodes.filter((node) => !yielding.includes(node)).map((node) => typeOf(node, place));
  if (mayAgreeByPosition(nodes, place)) return undefined;
  const element = yielding.length > 0 ? elementsOf(types[0])?.[0] : undefined;
  return commonType(types) ?? (element && { kind: "list", element });
}

const OF_ANY = { convertsAny: true, opensObjects: false };
const listOf = (kind: Scalar): Type => ({ kind: "list", element: { kind } });

/** Makes a set of each tuple that stands beside one, and says whether it did. `coalesce` `skips` one that does not convert. */
export function makeSets(nodes: readonly Expression[], place: Place, skips: boolean): boolean {
  const mayBeFilled = (node: Expression): boolean => {
    const type = typeOf(node, place);
    return type?.kind !== "null" && (type?.kind !== "tuple" || type.elements.length > 0);
  };
  const filled = tuplesBesideSet(nodes, place).filter(mayBeFilled);
  const doubtful = nodes.find(
    (node) => formsOf(node, place.round).includes("set") && !hasForm(node, place.round, "set"),
  );
  const mayBecomeSet = (node: Expression): boolean =>
    node !== doubtful && mayBeFilled(node) && !hasForm(node, place.round, "set", "list");
  if (doubtful && !filled.includes(doubtful) && nodes.some(mayBecomeSet))
    place.draft.note(
      doubtful.span,
      "where this is a set, Terraform made a set of the value beside it too, and ubx does not: write toset(...) around that one",
    );
  const sets = nodes.filter((node) => hasForm(node, place.round, "set"));
  const elements = sets.map((set) => scalarOf(elementsOf(wholeOf(set, place.round)?.type)?.[0]));
  const scalar = elements.includes("string") ? "string" : elements[0];
  const [set] = sets;
  for (const node of filled) {
    if (skips && scalar && scalar !== "string") enclose(node, place, "try(", ", null)");
    enclose(node, place, "toset(", ")");
    const type = typeOf(node, place);
    const conversion = scalar && type && conversionBetween(type, listOf(scalar), { ...place.round, ...OF_ANY });
    if (conversion) writeConversion(node, conversion, place);
    else if (!scalar && set && needOf(node, [set], place))
      meetNeed(node, "values", besideUnchosen(node, set, place), waitsForAny(nodes, place), place);
  }
  return filled.length > 0;
}
