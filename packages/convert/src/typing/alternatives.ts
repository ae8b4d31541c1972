// The branches of `?:` and the arguments of `coalesce` get one type in Terraform. A tuple takes that of a set, and a set that of a list.
import { awaited, innerTypes, type Type } from "@ubx/ir";
import type { Expression } from "@ubx/parser";
import { commonType, elementsOf, isAny, scalarOf } from "./conversions.ts";
import { formsOf, hasForm } from "./forms.ts";
import { enclose, typeOf, type Place } from "./site.ts";

/** The alternatives that become sets, because the others are. */
function tuplesBesideSet(nodes: readonly Expression[], { round }: Place): Expression[] {
  const others = nodes.filter((node) => !hasForm(node, round, "set"));
  const hasList = others.some((node) => formsOf(node, round).includes("list"));
  return others.length === nodes.length || hasList ? [] : others.filter((node) => formsOf(node, round).length > 0);
}

/** The type that the alternatives must be given, where their own types show that they differ. */
export function typeOfAlternatives(nodes: readonly Expression[], place: Place): Type | undefined {
  const sets = nodes.filter((node) => hasForm(node, place.round, "set"));
  const yielding = nodes.some((node) => hasForm(node, place.round, "list")) ? sets : tuplesBesideSet(nodes, place);
  const types = nodes.filter((node) => !yielding.includes(node)).map((node) => typeOf(node, place));
  const element = yielding.length > 0 ? elementsOf(types[0])?.[0] : undefined;
  return commonType(types) ?? (element && { kind: "list", element });
}

/** Whether a part of one type is a set, where that of the other is a tuple. */
function meetInside(one: Type, other: Type): boolean {
  const [left, right] = [awaited(one), awaited(other)];
  const fieldOf = (name: string): Type[] =>
    right.kind === "object"
      ? right.fields.flatMap((field) => (field.name === name ? field.type : []))
      : [...innerTypes(right)];
  const pairs =
    left.kind === "object"
      ? left.fields.flatMap(({ name, type }) => fieldOf(name).map((part) => [type, part] as const))
      : innerTypes(left).flatMap((type) => innerTypes(right).map((part) => [type, part] as const));
  const hasOrder = (type: Type): boolean => type.kind === "tuple" && type.elements.length > 1;
  return pairs.some(([own, part]) => (awaited(own).kind === "set" && hasOrder(awaited(part))) || meetInside(own, part));
}

/** Makes a set of each tuple that stands beside one, and says whether it did. */
export function makeSets(nodes: readonly Expression[], place: Place): boolean {
  const types = nodes.map((node) => typeOf(node, place));
  const [first] = nodes;
  if (first && types.some((one) => types.some((other) => one && other && one !== other && meetInside(one, other))))
    place.draft.note(
      first.span,
      "one of these values has a set where another has a list in brackets, which Terraform sorted and rid of repeats: write toset(...) around that list",
    );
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
  const holdsText = types.some(
    (type) => type && awaited(type).kind === "set" && scalarOf(elementsOf(type)?.[0]) === "string",
  );
  for (const node of filled) {
    enclose(node, place, "toset(", ")");
    if (holdsText && isAny(typeOf(node, place))) enclose(node, place, "tostrings(", ")");
  }
  return filled.length > 0;
}
