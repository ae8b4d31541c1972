// The result types of the functions whose result depends on their arguments.
import { findPending, innerTypes, mayBeNull, type ObjectField, type Type } from "@ubx/ir";
import { compareText } from "@ubx/stdlib";
import { literalText } from "../expressions/build.ts";
import { ANY, fieldOf, isSequence, listOf, mapOf, nonNull, nullable, objectOf, setOf, STRING } from "../types/basic.ts";
import { elementOf, elementOfAll, join, joinAll } from "../types/unify.ts";
import type { Argument } from "./signature.ts";

type Arguments = readonly Argument[];

export const typeAt = (args: Arguments, index: number): Type => args[index]?.type ?? ANY;
export const allTypes = (args: Arguments): Type[] => args.map(({ type }) => type);
export const firstElement = (args: Arguments): Type => elementOf(typeAt(args, 0));

export function merged(args: Arguments): Type {
  const given = args.filter(({ type }) => type.kind !== "null");
  if (given.some(({ type }) => type.kind !== "object")) return mapOf(elementOfAll(allTypes(given)));
  const fields = new Map<string, ObjectField>();
  for (const { type, uncertain } of given) {
    for (const field of type.kind === "object" ? type.fields : []) {
      const earlier = fields.get(field.name);
      if (!uncertain && !mayBeNull(type) && !field.optional) fields.set(field.name, field);
      else
        fields.set(
          field.name,
          earlier ? { ...earlier, type: join(earlier.type, field.type) } : { ...field, optional: true },
        );
    }
  }
  return objectOf([...fields.values()]);
}

/** Positions are kept only where they tell which elements are Pending. */
function inOrder(elements: readonly Type[]): Type {
  return elements.some(findPending) && elements.length <= 256 ? { kind: "tuple", elements } : listOf(joinAll(elements));
}

export function concatenated(args: Arguments): Type {
  const exact = args.every(({ type, uncertain }) => type.kind === "tuple" && !uncertain);
  return exact ? inOrder(args.flatMap(({ type }) => innerTypes(type))) : listOf(elementOfAll(allTypes(args)));
}

export function valuesOf(args: Arguments): Type {
  const type = typeAt(args, 0);
  if (type.kind !== "object" || type.fields.some(({ optional }) => optional)) return listOf(elementOf(type));
  return inOrder(type.fields.toSorted((a, b) => compareText(a.name, b.name)).map((field) => field.type));
}

export function sliced(args: Arguments): Type {
  const type = typeAt(args, 0);
  const [from, to] = args.slice(1).map(({ expr }) => (expr?.kind === "literal" ? expr.value : undefined));
  return type.kind === "tuple" && typeof from === "number" && typeof to === "number"
    ? inOrder(type.elements.slice(from, to))
    : listOf(elementOf(type));
}

export function pickedElement(args: Arguments): Type {
  const type = typeAt(args, 0);
  const index = args[1]?.expr?.kind === "literal" ? args[1].expr.value : undefined;
  return (
    (type.kind === "tuple" && typeof index === "number" ? type.elements.at(index % type.elements.length) : undefined) ??
    elementOf(type)
  );
}

export function zipped(args: Arguments): Type {
  const keys = args[0]?.expr?.kind === "list" ? args[0].expr.items.map(literalText) : [];
  const values = typeAt(args, 1);
  const names = keys.filter((key) => key !== undefined);
  const exact =
    values.kind === "tuple" && keys.length === values.elements.length && new Set(names).size === keys.length;
  return exact
    ? objectOf(names.map((name, index) => ({ name, type: values.elements[index] ?? ANY })))
    : mapOf(elementOf(values));
}

export function lookedUp(args: Arguments): Type {
  const map = typeAt(args, 0);
  const fallback = args[2]?.type;
  const name = literalText(args[1]?.expr);
  if (map.kind === "object" && name !== undefined) {
    const field = fieldOf(map, name);
    if (!field) return fallback ?? ANY;
    return field.optional && fallback ? join(field.type, fallback) : field.type;
  }
  return fallback ? join(elementOf(map), fallback) : elementOf(map);
}

function leaves(type: Type, found = new Set<Type>(), seen = new Set<Type>()): Set<Type> {
  if (!isSequence(type)) return found.add(type);
  if (!seen.has(type)) for (const inner of innerTypes(type)) leaves(inner, found, seen);
  seen.add(type);
  return found;
}

export function flattened(args: Arguments): Type {
  const type = typeAt(args, 0);
  return listOf(isSequence(type) ? joinAll([...leaves(type)]) : ANY);
}

/** A Pending element that may itself be a list hides how long the result is. */
export function canFlatten([type = ANY]: readonly Type[]): boolean {
  return [...leaves(type)].every(
    (leaf) => leaf.kind !== "pending" || !(isSequence(leaf.of) || leaf.of.kind === "any" || leaf.of.kind === "union"),
  );
}

export function product(args: Arguments): Type {
  const row: Type = args.some(({ uncertain }) => uncertain)
    ? listOf(elementOfAll(allTypes(args)))
    : { kind: "tuple", elements: allTypes(args).map(elementOf) };
  return args.some(({ type }) => type.kind === "set") ? setOf(row) : listOf(row);
}

export const firstSet = (args: Arguments): Type => nonNull(joinAll(allTypes(args)));

/** A conversion keeps null. */
export const keepingNull =
  (result: (args: Arguments) => Type) =>
  (args: Arguments): Type =>
    nullable(result(args), mayBeNull(typeAt(args, 0)));

/** Text without groups, a list with numbered ones, a map with named ones. */
export function matched(args: Arguments): Type {
  const pattern = literalText(args[0]?.expr);
  if (pattern === undefined || pattern.includes("\\Q")) return ANY;
  const bare = pattern.replace(/\\.|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]])*\]/gs, "");
  if (/\(\?P?</.test(bare)) return mapOf(nullable(STRING));
  return /\((?!\?)/.test(bare) ? listOf(nullable(STRING)) : STRING;
}
