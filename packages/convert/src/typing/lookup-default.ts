// Terraform converts the default of a `lookup` to the type of a map's values, but leaves it as it is for an object.
import { arrived, typeAfterUnify } from "@ubx/checker";
import { innerTypes, type Type } from "@ubx/ir";
import type { Expression, FunctionCall } from "@ubx/parser";
import { bare } from "../terraform/syntax.ts";
import { ANY, isAny, scalarOf } from "./conversions.ts";
import { examplesOf, withoutNulls } from "./examples.ts";
import { isWrittenEmpty, originsOf } from "./flow.ts";
import { formsOf, hasForm } from "./forms.ts";
import { isObserved } from "./observed.ts";
import { findAny, isSurely, partsOf, wholeOf } from "./parts.ts";
import { enclose, type Place } from "./site.ts";
import { callOfUnify, isUnified, plainTypeOf, waitsForAny } from "./unify-calls.ts";

/** Whether it has text written in it that may become a number or a bool. */
function holdsConvertibleText(node: Expression): boolean {
  if (node.kind === "ListExpr") return node.items.some(holdsConvertibleText);
  if (node.kind === "ObjectExpr") return node.entries.some(({ value }) => holdsConvertibleText(value));
  return node.kind === "StringLiteral" && /^(true|false|-?\d+(\.\d+)?)$/.test(node.value);
}

/** Beside `{}`, an object that has any attribute becomes a map. */
const standsBesideEmpty = (node: Expression): boolean =>
  node.kind === "ConditionalExpr" &&
  [node.whenTrue, node.whenFalse].some((branch) => bare(branch).kind === "ObjectExpr" && isWrittenEmpty(branch));

export const isTakenForMap = (map: Expression, { round }: Place): boolean =>
  formsOf(map, round).includes("map") || originsOf(map, round).every(standsBesideEmpty);

function unifyWithValues(node: FunctionCall, map: Expression, fallback: Expression, place: Place): boolean {
  const { draft, round } = place;
  const [type, own] = [plainTypeOf(map, place), plainTypeOf(fallback, place)];
  if (!type || !own || isUnified(fallback)) return false;
  const plain = arrived(type);
  const element: Type = plain.kind === "map" ? plain.element : (innerTypes(plain)[0] ?? ANY);
  const scalar = scalarOf(element);
  if (scalar && hasForm(map, round, "map")) return isAny(own) && (enclose(fallback, place, `to${scalar}(`, ")"), true);
  const given = arrived(own);
  if (holdsConvertibleText(fallback) && findAny(element))
    draft.note(
      node.span,
      "Terraform converts this default to the type of the map's values, and ubx leaves its text as it is",
    );
  const names = new Set(element.kind === "object" ? element.fields.map(({ name }) => name) : []);
  const mayHaveMore =
    given.kind === "map" || (given.kind === "object" && given.fields.some(({ name }) => !names.has(name)));
  if (element.kind === "object" && mayHaveMore)
    draft.note(
      node.span,
      "Terraform drops the attributes of this default that the map's values lack, and ubx keeps them",
    );
  if (innerTypes(typeAfterUnify({ kind: "tuple", elements: [given, element] }))[0] === given) return false;

  const whole = wholeOf(map, round);
  const all = (whole ? partsOf(whole).slice(0, 1) : []).flatMap((value) => examplesOf(value, true));
  const waits = waitsForAny([map, fallback], place);
  const examples = (waits ? withoutNulls(all) : all).map((example) => `, ${example}`).join("");
  const [open, close] = callOfUnify(waits);
  enclose(fallback, place, `${open}concat([`, `${examples}], values(${draft.slice(map.span)}))${close}[0]`);
  return true;
}

/** Writes the conversion of the default, and says whether that took an edit. */
export function unifyDefault(node: FunctionCall, place: Place): boolean {
  const { round } = place;
  const [map, , fallback] = node.arguments;
  if (!map || !fallback || isWrittenEmpty(fallback) || !isTakenForMap(map, place)) return false;
  const whole = wholeOf(map, round);
  const values = whole ? partsOf(whole) : [];
  const holdsSets = values.length > 0 && values.every((value) => isSurely(value, "set"));
  if ((holdsSets || isObserved(node, round)) && unifyWithValues(node, map, fallback, place)) return true;
  if (!holdsSets || hasForm(fallback, round, "set")) return false;
  enclose(fallback, place, "toset(", ")");
  return true;
}
