// Where values must share a type and their types do not tell which, `unify` finds it from the values.
import { arrived, typeAfterUnify } from "@ubx/checker";
import { awaited, findPending, innerTypes, typeSearch, type Type } from "@ubx/ir";
import { childNodes, type ConditionalExpr, type Expression, type FunctionCall, type Node } from "@ubx/parser";
import { bare, isCallOf, isFirstIndex } from "../terraform/syntax.ts";
import { makeSets } from "./alternatives.ts";
import { elementsOf, isAny, kindOf, scalarOf } from "./conversions.ts";
import { formsOf, hasForm } from "./forms.ts";
import { isObserved } from "./observed.ts";
import { holdsSchemaObject } from "./shapes.ts";
import { enclose, typeOf, type Place } from "./site.ts";
import { isReference } from "./tree.ts";

/** The type of a value that `unify` can take. A resource has Pulumi's shape, which is not Terraform's to unify. */
function plainTypeOf(node: Expression, place: Place): Type | undefined {
  const type = typeOf(node, place);
  return type && !holdsSchemaObject(type, place.round.schemas) ? type : undefined;
}

export function mayChange(type: Type): boolean {
  const plain = arrived(type);
  return typeAfterUnify(plain) !== plain;
}

const findUnseen = typeSearch((type): type is Type => type.kind === "pending" && type.of.kind !== "string");

/** `unify` leaves the Pending parts of a value as they are. Through JSON, the value is Pending as a whole. */
const callOfUnify = (waits: boolean): [string, string] =>
  waits ? ["unify(jsondecode(jsonencode(", ")))"] : ["unify(", ")"];

/** Whether an earlier round has already put this value beside the others, as `unify([value, ...])[0]`. */
function isUnified(given: Expression): boolean {
  const node = bare(given);
  if (isCallOf(node, "toset")) return node.arguments.every(isUnified);
  if (node.kind !== "AccessExpr" || !isCallOf(node.target, "unify")) return false;
  const [list] = node.target.arguments;
  return node.steps.every(isFirstIndex) && (list?.kind === "ListExpr" || isCallOf(list, "jsondecode", "concat"));
}

/** Gives the elements of one value one type, and says whether that took an edit. `waits` is for a use that needs all of it. */
function unifyElements(node: Expression, place: Place, waits: boolean): boolean {
  const type = plainTypeOf(node, place);
  if (!type || isCallOf(bare(node), "unify") || hasForm(node, place.round, "list", "set", "map") || !mayChange(type))
    return false;
  enclose(node, place, ...callOfUnify(waits && type.kind !== "pending" && findUnseen(type) !== undefined));
  return true;
}

const isEmpty = (type: Type): boolean =>
  (type.kind === "tuple" || type.kind === "object") && innerTypes(type).length === 0;

function isTextList(type: Type): boolean {
  const elements = elementsOf(type) ?? [];
  return elements.length > 0 && elements.every((element) => scalarOf(element) === "string");
}

/** What a value needs in order to have the type that it shares with others. "values" means that only their values tell. */
type Need = "tostring" | "tostrings" | "elements" | "values" | undefined;

function needOf(node: Expression, others: readonly Expression[], place: Place): Need {
  const [own, ...beside] = [node, ...others].map((one) => plainTypeOf(one, place));
  const types = beside.flatMap((type) => (type && awaited(type).kind !== "null" ? arrived(type) : []));
  if (!own || beside.includes(undefined) || types.length === 0 || isUnified(node)) return undefined;
  const plain = arrived(own);
  if (innerTypes(typeAfterUnify({ kind: "tuple", elements: [plain, ...types] }))[0] === plain) return undefined;
  if (types.some((type) => scalarOf(type) === "string")) return "tostring";
  if (types.some(isTextList) && (own.kind === "pending" || !findPending(own))) return "tostrings";
  return types.every(isEmpty) ? "elements" : "values";
}

/** Whether evaluating it cannot fail. */
function isSafe(given: Expression, place: Place): boolean {
  const safe = (part: Expression): boolean => isSafe(part, place);
  const node = bare(given);
  if (isReference(node)) return node.steps.length <= (["input", "local", "each"].includes(node.root.name) ? 1 : 0);
  if (node.kind === "ListExpr") return node.items.every(safe);
  if (node.kind === "ObjectExpr")
    return node.entries.every(({ key, value }) => key.kind === "Identifier" && safe(value));
  if (isCallOf(node, "try", "unify")) return node.arguments.slice(-1).every(safe);
  if (isCallOf(node, "merge")) return node.arguments.every((map) => safe(map) && kindOf(typeOf(map, place)) === "map");
  return node.kind.endsWith("Literal");
}

/** A heredoc must end its line. */
function textOf(node: Expression, { draft }: Place): string {
  const text = draft.slice(node.span);
  return text.startsWith("<<") ? `${text}\n` : text;
}

/** The text around a value that makes it the first of a list. */
const firstOf = (others: readonly string[]): [string, string] => ["[", `, ${others.join(", ")}]`];

/** Terraform takes the type of the branch that is not chosen only if that has a value. */
function besideUnchosen(own: Expression, other: Expression, place: Place): [string, string] {
  const text = textOf(other, place);
  if (isSafe(other, place)) return firstOf([text, ...emptyBeside([own, other], place)]);
  const [mine, theirs] = [emptyBeside([own], place), emptyBeside([other], place)];
  if (mine.length > 0 || theirs.length === 0) return firstOf([`try(${text}, null)`, ...mine]);
  return ["concat([", `], try([${[text, ...theirs].join(", ")}], []))`];
}

function meetNeed(
  node: Expression,
  need: Need,
  [before, after]: readonly [string, string],
  waits: boolean,
  place: Place,
): boolean {
  if (need === "elements") return unifyElements(node, place, false);
  if (need === "values") {
    const [open, close] = callOfUnify(waits);
    enclose(node, place, open + before, `${after}${close}[0]`);
  } else if (need) enclose(node, place, `${need}(`, ")");
  return need !== undefined;
}

const waitsForAny = (nodes: readonly Expression[], place: Place): boolean =>
  nodes.some((node) => {
    const type = typeOf(node, place);
    return type?.kind === "pending" && type.of.kind !== "string";
  });

/** Beside a list or a map, all parts get one type. An empty one among the values makes `unify` do the same. */
function emptyBeside(nodes: readonly Expression[], { round }: Place): string[] {
  if (nodes.some((node) => hasForm(node, round, "list", "set"))) return ["[]"];
  return nodes.some((node) => hasForm(node, round, "map")) ? ["{}"] : [];
}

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
  const isDone = isCallOf(list, "unify") || (list.kind === "ForExpr" && isCallOf(list.value, "unify"));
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
