// The types that the functions' definitions name, with the rules for those that depend on the arguments.
import { findPending, innerTypes, mayBeNull, type ObjectField, type Type } from "@ubx/ir";
import { compareText, type ResultType } from "@ubx/stdlib";
import { literalText } from "../expressions/build.ts";
import {
  ANY,
  BOOL,
  fieldOf,
  INT,
  isSequence,
  listOf,
  mapOf,
  nonNull,
  nullable,
  NUMBER,
  objectOf,
  SCALAR,
  setOf,
  STRING,
} from "../types/basic.ts";
import { typeAfterUnify } from "../types/unified.ts";
import { elementOf, elementOfAll, join, joinAll } from "../types/unify.ts";
import type { Argument, Signature } from "./signature.ts";

type Arguments = readonly Argument[];

const typeAt = (args: Arguments, index: number): Type => args[index]?.type ?? ANY;
const allTypes = (args: Arguments): Type[] => args.map(({ type }) => type);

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

function concatenated(args: Arguments): Type {
  const exact = args.every(({ type, uncertain }) => type.kind === "tuple" && !uncertain);
  return exact ? inOrder(args.flatMap(({ type }) => innerTypes(type))) : listOf(elementOfAll(allTypes(args)));
}

function valuesOf(args: Arguments): Type {
  const type = typeAt(args, 0);
  if (type.kind !== "object" || type.fields.some(({ optional }) => optional)) return listOf(elementOf(type));
  return inOrder(type.fields.toSorted((a, b) => compareText(a.name, b.name)).map((field) => field.type));
}

function sliced(args: Arguments): Type {
  const type = typeAt(args, 0);
  const [from, to] = args.slice(1).map(({ expr }) => (expr?.kind === "literal" ? expr.value : undefined));
  return type.kind === "tuple" && typeof from === "number" && typeof to === "number"
    ? inOrder(type.elements.slice(from, to))
    : listOf(elementOf(type));
}

function pickedElement(args: Arguments): Type {
  const type = typeAt(args, 0);
  const index = args[1]?.expr?.kind === "literal" ? args[1].expr.value : undefined;
  return (
    (type.kind === "tuple" && typeof index === "number" ? type.elements.at(index % type.elements.length) : undefined) ??
    elementOf(type)
  );
}

function zipped(args: Arguments): Type {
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

/** A Pending element that may itself be a list hides how long the result is. */
export function canFlatten(type: Type): boolean {
  return [...leaves(type)].every(
    (leaf) => leaf.kind !== "pending" || !(isSequence(leaf.of) || leaf.of.kind === "any" || leaf.of.kind === "union"),
  );
}

function product(args: Arguments): Type {
  const row: Type = args.some(({ uncertain }) => uncertain)
    ? listOf(elementOfAll(allTypes(args)))
    : { kind: "tuple", elements: allTypes(args).map(elementOf) };
  return args.some(({ type }) => type.kind === "set") ? setOf(row) : listOf(row);
}

/** Text without groups, a list with numbered ones, a map with named ones. */
function matched(args: Arguments): Type {
  const pattern = literalText(args[0]?.expr);
  if (pattern === undefined || pattern.includes("\\Q")) return ANY;
  const bare = pattern.replace(/\\.|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]])*\]/gs, "");
  if (/\(\?P?</.test(bare)) return mapOf(nullable(STRING));
  return /\((?!\?)/.test(bare) ? listOf(nullable(STRING)) : STRING;
}

type Result = Signature["result"];

const NAMED: Readonly<Record<Exclude<ResultType, `${string}(${string}`>, Result> & Record<string, Result>> = {
  ...{ string: STRING, number: NUMBER, int: INT, bool: BOOL, scalar: SCALAR, any: ANY },
  ...{ asset: { kind: "asset" }, archive: { kind: "archive" } },
  ...{ merged, lookedUp, picked: pickedElement, zipped, product, matched },
  ...{ "ordered(concatenated)": concatenated, "ordered(values)": valuesOf, "ordered(sliced)": sliced },
  unified: (args) => typeAfterUnify(typeAt(args, 0)),
  firstArgument: (args) => typeAt(args, 0),
  firstElement: (args) => elementOf(typeAt(args, 0)),
  allElements: (args) => elementOfAll(allTypes(args)),
  firstNonNull: (args) => nonNull(joinAll(allTypes(args))),
  leaves: (args) => (isSequence(typeAt(args, 0)) ? joinAll([...leaves(typeAt(args, 0))]) : ANY),
};

const WRAPPERS: Readonly<Record<string, (type: Type) => Type>> = { list: listOf, set: setOf, map: mapOf, nullable };

/** One written type gives one object, because the parameters that a spread list fills are compared by identity. */
const known = new Map(Object.entries(NAMED));

export function resultType(written: string): Result {
  const result = known.get(written) ?? wrapped(written);
  known.set(written, result);
  return result;
}

function wrapped(written: string): Result {
  const inner = resultType(written.slice(written.indexOf("(") + 1, -1));
  const of = (args: Arguments): Type => (typeof inner === "function" ? inner(args) : inner);
  const wrap = WRAPPERS[written.slice(0, written.indexOf("("))];
  if (!wrap) return (args) => nullable(of(args), mayBeNull(typeAt(args, 0)));
  return typeof inner === "function" ? (args) => wrap(of(args)) : wrap(inner);
}

export function parameterType(written: string): Type {
  if (written.includes("|")) return { kind: "union", options: written.split("|").map(parameterType) };
  const type = resultType(written === "int" ? "number" : written);
  return typeof type === "function" ? ANY : type;
}
