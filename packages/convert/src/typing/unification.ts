// The places where Terraform gives values one type. Where their types do not tell which, `unify` finds it from the values.
import { arrived, typeAfterUnify } from "@ubx/checker";
import { innerTypes, typeSearch, type Type } from "@ubx/ir";
import { childNodes, type ConditionalExpr, type Expression, type FunctionCall, type Node } from "@ubx/parser";
import { bare, isCallOf } from "../terraform/syntax.ts";
import { makeSets } from "./alternatives.ts";
import { isAny, scalarOf } from "./conversions.ts";
import { formsOf, hasForm } from "./forms.ts";
import { isObserved } from "./observed.ts";
import { enclose, type Place } from "./site.ts";
import {
  besideUnchosen,
  emptyBeside,
  firstOf,
  isSafe,
  isUnified,
  mayChange,
  meetNeed,
  needOf,
  plainTypeOf,
  textOf,
  unifyElements,
  waitsForAny,
} from "./unify-calls.ts";

/** As `x` is in `x != null ? x : y`, where it then has no value to compare with. */
function isNullWhenUnchosen(branch: Expression, { condition, whenTrue }: ConditionalExpr, { draft }: Place): boolean {
  const test = `${draft.slice(branch.span)} ${branch === whenTrue ? "!=" : "=="} null`;
  return draft.slice(bare(condition).span) === test;
}

function unifyBranches(node: ConditionalExpr, place: Place): boolean {
  const { draft, round } = place;
  const { condition, whenTrue, whenFalse } = node;
  const pairs = [
    [whenTrue, whenFalse],
    [whenFalse, whenTrue],
  ] as const;
  if (pairs[0].some(isUnified)) return false;
  const needs = pairs.map(([own, other]) => {
    const need = needOf(own, [other], place);
    return need === "values" && isNullWhenUnchosen(other, node, place) ? undefined : need;
  });
  const waits = waitsForAny([whenTrue, whenFalse], place);
  const isSet = hasForm(node, round, "set");
  if (
    needs.every((need) => need === "values") &&
    pairs[0].every((branch) => isSafe(branch, place)) &&
    !waits &&
    !isSet
  ) {
    const both = [...pairs[0].map((branch) => textOf(branch, place)), ...emptyBeside(pairs[0], place)].join(", ");
    draft.replace(node.span, `unify([${both}])[${draft.slice(condition.span)} ? 0 : 1]`);
    return true;
  }
  const edited = pairs.map(([own, other], index) => {
    const need = needs[index];
    if (isSet && need && (need !== "elements" || !hasForm(own, round, "set"))) enclose(own, place, "toset(", ")");
    return meetNeed(own, need, besideUnchosen(own, other, place), waits, place);
  });
  return edited.includes(true);
}

/** These give the same result with an empty list as one more argument. */
const TAKES_EMPTY = new Set(["concat", "setunion"]);

function unifyArguments(name: string, args: readonly Expression[], place: Place): boolean {
  if (args.some(isUnified)) return false;
  const empty = name === "coalesce" ? emptyBeside(args, place) : ["[]"];
  const spreads = empty.length === 0 || TAKES_EMPTY.has(name);
  const othersOf = (node: Expression): Expression[] => args.filter((other) => other !== node);
  const needs = args.map((node) => needOf(node, othersOf(node), place));
  const waits = waitsForAny(args, place);
  const [first, last] = [args[0], args.at(-1)];
  if (spreads && needs.includes("values") && !waits && first && last) {
    const comma = /^\s*,/.exec(place.draft.text.slice(last.span.end))?.[0] ?? "";
    const end = `${place.draft.slice(last.span).startsWith("<<") ? "\n" : ""}${empty.length > 0 ? `${comma ? "" : ","} []` : ""}])...`;
    place.draft.wrap({ start: first.span.start, end: last.span.end + comma.length }, "unify([", end);
    return true;
  }
  const texts = (node: Expression): string[] => [...othersOf(node).map((other) => textOf(other, place)), ...empty];
  return args.map((node, index) => meetNeed(node, needs[index], firstOf(texts(node)), waits, place)).includes(true);
}

const findAny = typeSearch((type): type is Type => type.kind === "any");

/** Whether it has text written in it that may become a number or a bool. */
function holdsConvertibleText(node: Expression): boolean {
  if (node.kind === "ListExpr") return node.items.some(holdsConvertibleText);
  if (node.kind === "ObjectExpr") return node.entries.some(({ value }) => holdsConvertibleText(value));
  return node.kind === "StringLiteral" && /^(true|false|-?\d+(\.\d+)?)$/.test(node.value);
}

/** Terraform converts the default to the type of a map's values, but leaves it as it is for an object. */
function unifyDefault(node: FunctionCall, place: Place): boolean {
  const [map, , fallback] = node.arguments;
  const [type, own] = [map && plainTypeOf(map, place), fallback && plainTypeOf(fallback, place)];
  if (!map || !fallback || !type || !own || !formsOf(map, place.round).includes("map") || isUnified(fallback))
    return false;
  const plain = arrived(type);
  const element: Type = plain.kind === "map" ? plain.element : (innerTypes(plain)[0] ?? { kind: "any" });
  const scalar = scalarOf(element);
  if (scalar && hasForm(map, place.round, "map"))
    return isAny(own) && (enclose(fallback, place, `to${scalar}(`, ")"), true);
  const given = arrived(own);
  if (holdsConvertibleText(fallback) && findAny(element))
    place.draft.note(
      node.span,
      "Terraform converts this default to the type of the map's values, and ubx leaves its text as it is",
    );
  const names = new Set(element.kind === "object" ? element.fields.map(({ name }) => name) : []);
  const mayHaveMore =
    given.kind === "map" || (given.kind === "object" && given.fields.some(({ name }) => !names.has(name)));
  if (element.kind === "object" && mayHaveMore)
    place.draft.note(
      node.span,
      "Terraform drops the attributes of this default that the map's values lack, and ubx keeps them",
    );
  if (innerTypes(typeAfterUnify({ kind: "tuple", elements: [given, element] }))[0] === given) return false;
  enclose(fallback, place, "unify(concat([", `], values(${place.draft.slice(map.span)})))[0]`);
  return true;
}

const SET_OPERATIONS = new Set(["setunion", "setintersection", "setsubtract"]);
/** These fail on a mixture, or compare its elements, so they need one type whatever becomes of their result. */
const COMPARING = new Set(["tolist", "toset", "tomap", "distinct", "matchkeys", ...SET_OPERATIONS]);

function unifySpread(name: string, list: Expression, place: Place): boolean {
  if (name === "coalesce") return unifyElements(list, place, true);
  const type = plainTypeOf(list, place);
  const loop = isCallOf(list, "unify") ? list.arguments[0] : list;
  const isDone = loop?.kind === "ForExpr" && isCallOf(loop.value, "unify");
  if (!type || isDone || (name !== "setproduct" && !SET_OPERATIONS.has(name))) return false;
  if (![type, ...innerTypes(arrived(type))].some(mayChange)) return false;
  if (name !== "setproduct") enclose(list, place, "unify(", ")");
  enclose(list, place, "[for item in ", " : unify(item)]");
  return true;
}

function unifyCall(node: FunctionCall, place: Place): boolean {
  const { round } = place;
  const { name } = node.name;
  const args = node.arguments;
  const last = args.at(-1);
  if (isCallOf(node, "coalesce") && makeSets(args, place)) return true;
  if (!last || !(COMPARING.has(name) || isObserved(node, round))) return false;
  if (node.spread) return unifySpread(name, last, place);
  if (name === "lookup") return unifyDefault(node, place);
  if (name === "coalesce") return unifyArguments(name, args, place);
  if (name === "concat") return args.every((list) => hasForm(list, round, "list")) && unifyArguments(name, args, place);

  const lists = name === "chunklist" ? args.slice(0, 1) : COMPARING.has(name) || name === "setproduct" ? args : [];
  if (lists.map((list) => !isUnified(list) && unifyElements(list, place, true)).includes(true)) return true;
  if (name === "matchkeys") return unifyArguments(name, args.slice(1), place);
  return SET_OPERATIONS.has(name) && unifyArguments(name, args, place);
}

/** Works from the inside out, and says whether it edited. An edit may copy text, so what is around it waits for the next round. */
export function unifyValues(node: Node, place: Place): boolean {
  if (
    childNodes(node)
      .map((child) => unifyValues(child, place))
      .includes(true)
  )
    return true;
  if (node.kind !== "ConditionalExpr") return node.kind === "FunctionCall" && unifyCall(node, place);
  const branches = [node.whenTrue, node.whenFalse];
  return makeSets(branches, place) || (isObserved(node, place.round) && unifyBranches(node, place));
}
