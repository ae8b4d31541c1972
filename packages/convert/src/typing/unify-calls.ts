// Whether a value may change when it is given one type with others, and the call of `unify` that makes it so.
import { arrived, typeAfterUnify } from "@ubx/checker";
import { awaited, findPending, innerTypes, typeSearch, type Type } from "@ubx/ir";
import type { Expression } from "@ubx/parser";
import { bare, isCallOf, isFirstIndex } from "../terraform/syntax.ts";
import { ANY, elementsOf, kindOf, scalarOf, unlessNull, type Conversion } from "./conversions.ts";
import { examplesBeside } from "./examples.ts";
import { hasForm } from "./forms.ts";
import { holdsSchemaObject } from "./shapes.ts";
import { enclose, typeOf, writeConversion, type Place } from "./site.ts";
import { isReference } from "./tree.ts";

/** The type of a value that `unify` can take. A resource has Pulumi's shape, which is not Terraform's to unify. */
export function plainTypeOf(node: Expression, place: Place): Type | undefined {
  const type = typeOf(node, place);
  return type && !holdsSchemaObject(type, place.round.schemas) ? type : undefined;
}

export function mayChange(type: Type): boolean {
  const plain = arrived(type);
  return typeAfterUnify(plain) !== plain;
}

const findUnseen = typeSearch((type): type is Type => type.kind === "pending" && type.of.kind !== "string");

/** `unify` leaves the Pending parts of a value as they are. Through JSON, the value is Pending as a whole. */
export const callOfUnify = (waits: boolean): [string, string] =>
  waits ? ["unify(jsondecode(jsonencode(", ")))"] : ["unify(", ")"];

/** Whether an earlier round has already put this value beside the others, as `unify([value, ...])[0]`. */
export function isUnified(given: Expression): boolean {
  const node = bare(given);
  if (isCallOf(node, "toset")) return node.arguments.every(isUnified);
  if (node.kind !== "AccessExpr" || !isCallOf(node.target, "unify")) return false;
  const [list] = node.target.arguments;
  return node.steps.every(isFirstIndex) && (list?.kind === "ListExpr" || isCallOf(list, "jsondecode", "concat"));
}

/** Gives the elements of one value one type, and says whether that took an edit. `waits` is for a use that needs all of it. */
export function unifyElements(node: Expression, place: Place, waits: boolean): boolean {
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
type Need = "tostring" | "tostrings" | "each text" | "elements" | "values" | undefined;

export function needOf(node: Expression, others: readonly Expression[], place: Place): Need {
  const [own, ...beside] = [node, ...others].map((one) => plainTypeOf(one, place));
  const types = beside.flatMap((type) => (type && awaited(type).kind !== "null" ? arrived(type) : []));
  if (!own || beside.includes(undefined) || types.length === 0 || isUnified(node)) return undefined;
  const plain = arrived(own);
  if (innerTypes(typeAfterUnify({ kind: "tuple", elements: [plain, ...types] }))[0] === plain) return undefined;
  if (types.some((type) => scalarOf(type) === "string")) return "tostring";
  // A function would wait for the Pending elements, and a loop keeps the length known.
  if (types.some(isTextList)) return own.kind === "pending" || !findPending(own) ? "tostrings" : "each text";
  return types.every(isEmpty) ? "elements" : "values";
}

/** Whether evaluating it cannot fail. */
export function isSafe(given: Expression, place: Place): boolean {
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
export function textOf(node: Expression, { draft }: Place): string {
  const text = draft.slice(node.span);
  return text.startsWith("<<") ? `${text}\n` : text;
}

/** The text around a value that makes it the first of a list. */
export const firstOf = (others: readonly string[]): [string, string] => ["[", `, ${others.join(", ")}]`];

/** In Terraform, a part of a written list or object that fails leaves the other parts their types. */
function partByPart(given: Expression, place: Place): string {
  const node = bare(given);
  const guarded = (part: Expression): string => {
    if (isSafe(part, place)) return textOf(part, place);
    return `try(${partByPart(part, place)}, null)`;
  };
  if (node.kind === "ListExpr" && node.items.length > 1) return `[${node.items.map(guarded).join(", ")}]`;
  if (
    node.kind === "ObjectExpr" &&
    node.entries.length > 1 &&
    node.entries.every(({ key }) => key.kind === "Identifier")
  )
    return `{ ${node.entries.map(({ key, value }) => `${place.draft.slice(key.span)} = ${guarded(value)}`).join(", ")} }`;
  return textOf(given, place);
}

/** Terraform takes the type of the branch that is not chosen only if that has a value. */
export function besideUnchosen(own: Expression, other: Expression, place: Place): [string, string] {
  const text = textOf(other, place);
  const examples = (...nodes: Expression[]): string[] => examplesBeside(nodes, place, waitsForAny([own, other], place));
  if (isSafe(other, place)) return firstOf([text, ...examples(own, other)]);
  const mine = examples(own);
  const theirs = examples(other).filter((example) => !mine.includes(example));
  const parts = partByPart(other, place);
  if (theirs.length === 0) return firstOf([`try(${parts}, null)`, ...mine]);
  // The examples are of the whole branch, and would give a type to the part that fails.
  const rest = parts === text ? "[]" : `[${parts}]`;
  return [
    "concat([",
    `${mine.map((example) => `, ${example}`).join("")}], try([${[text, ...theirs].join(", ")}], ${rest}))`,
  ];
}

export function meetNeed(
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
  } else if (need === "each text") {
    const each: Conversion = (list) => `[for item in ${list} : tostring(item)]`;
    writeConversion(node, unlessNull(typeOf(node, place) ?? ANY, each), place);
  } else if (need) enclose(node, place, `${need}(`, ")");
  return need !== undefined;
}

export const waitsForAny = (nodes: readonly Expression[], place: Place): boolean =>
  nodes.some((node) => {
    const type = typeOf(node, place);
    return type?.kind === "pending" && type.of.kind !== "string";
  });
