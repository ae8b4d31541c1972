// The places where Terraform gives values one type. Where their types do not tell which, `unify` finds it from the values.
import { arrived } from "@ubx/checker";
import { innerTypes } from "@ubx/ir";
import { childNodes, type ConditionalExpr, type Expression, type FunctionCall, type Node } from "@ubx/parser";
import { bare, isCallOf } from "../terraform/syntax.ts";
import { makeSets, setsFollowList } from "./alternatives.ts";
import { examplesBeside } from "./examples.ts";
import { mayFail, noteFailure } from "./failing-branches.ts";
import { hasForm } from "./forms.ts";
import { unifyDefault } from "./lookup-default.ts";
import { keepProductSet } from "./sets.ts";
import { isObserved } from "./observed.ts";
import { enclose, type Place } from "./site.ts";
import {
  besideUnchosen,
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
    if (need?.startsWith("tostring") && mayFail(other, node, place)) return "values";
    const saysNothing = isNullWhenUnchosen(other, node, place) && examplesBeside([other], place, false).length === 0;
    return need === "values" && saysNothing ? undefined : need;
  });
  const waits = waitsForAny([whenTrue, whenFalse], place);
  const isSet = hasForm(node, round, "set");
  if (
    needs.every((need) => need === "values") &&
    pairs[0].every((branch) => isSafe(branch, place)) &&
    !waits &&
    !isSet
  ) {
    const both = [...pairs[0].map((branch) => textOf(branch, place)), ...examplesBeside(pairs[0], place, false)].join(
      ", ",
    );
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
  const waits = waitsForAny(args, place);
  const examples = [...new Set([...(name === "coalesce" ? [] : ["[]"]), ...examplesBeside(args, place, waits)])];
  const spreads = examples.length <= (TAKES_EMPTY.has(name) ? 1 : 0);
  const othersOf = (node: Expression): Expression[] => args.filter((other) => other !== node);
  const needs = args.map((node) => needOf(node, othersOf(node), place));
  const [first, last] = [args[0], args.at(-1)];
  if (spreads && needs.includes("values") && !waits && first && last) {
    const comma = /^\s*,/.exec(place.draft.text.slice(last.span.end))?.[0] ?? "";
    const end = `${place.draft.slice(last.span).startsWith("<<") ? "\n" : ""}${examples.length > 0 ? `${comma ? "" : ","} []` : ""}])...`;
    place.draft.wrap({ start: first.span.start, end: last.span.end + comma.length }, "unify([", end);
    return true;
  }
  const texts = (node: Expression): string[] => [...othersOf(node).map((other) => textOf(other, place)), ...examples];
  return args.map((node, index) => meetNeed(node, needs[index], firstOf(texts(node)), waits, place)).includes(true);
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
  if (isCallOf(node, "coalesce") && makeSets(args, place, true)) return true;
  if (isCallOf(node, "coalesce") && setsFollowList(args, place)) return false;
  if (isCallOf(node, "lookup")) return unifyDefault(node, place);
  if (isCallOf(node, "setproduct") && keepProductSet(node, place)) return true;
  if (!last || !(COMPARING.has(name) || isObserved(node, round))) return false;
  if (node.spread) return unifySpread(name, last, place);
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
  if (makeSets(branches, place, false)) return true;
  if (!isObserved(node, place.round)) return false;
  noteFailure(node, place);
  return !setsFollowList(branches, place) && unifyBranches(node, place);
}
