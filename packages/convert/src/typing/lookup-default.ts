// Terraform converts the default of a `lookup` to the type of a map's values, but leaves it as it is for an object.
import { arrived, typeAfterUnify } from "@ubx/checker";
import { innerTypes, type Type } from "@ubx/ir";
import type { Expression, FunctionCall } from "@ubx/parser";
import { bare } from "../terraform/syntax.ts";
import { isCaught } from "./caught-failures.ts";
import { ANY, conversionBetween, isAny, scalarOf } from "./conversions.ts";
import { examplesOf, withoutNulls } from "./examples.ts";
import { isWrittenEmpty, originsOf, stackInputOf, typesGivenTo } from "./flow.ts";
import { formsOf, hasForm } from "./forms.ts";
import { isObserved } from "./observed.ts";
import { findAny, isSurely, partsOf, wholeOf, type Part } from "./parts.ts";
import { enclose, typeOf, writeConversion, type Place, type Round } from "./site.ts";
import { callOfUnify, isUnified, plainTypeOf, waitsForAny } from "./unify-calls.ts";

const TEXT_STAYS = "Terraform converts this default to the type of the map's values, and ubx leaves its text as it is";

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

/** The types of the values that it has now, which say more than a declared `any`. */
function presentTypes(node: Expression, round: Round): Type[] {
  return originsOf(node, round).flatMap((origin) => {
    const input = stackInputOf(origin, round);
    const type = typeOf(origin, { round });
    return input && type && findAny(type) ? typesGivenTo(input, round) : type ? arrived(type) : [];
  });
}

/** Whether a default has text in a place where the values have only numbers or bools. */
function hasTextBesideNumbers(own: Type, all: readonly Type[]): boolean {
  const values = all.filter(({ kind }) => kind !== "null");
  if (own.kind === "string")
    return values.length > 0 && values.every((value) => scalarOf(value) && scalarOf(value) !== "string");
  // Objects agree key by key only if they all have the same keys.
  const outlines = new Set(
    values.map((value) =>
      value.kind === "object"
        ? value.fields
            .map(({ name }) => name)
            .sort()
            .join()
        : undefined,
    ),
  );
  const partsAt = (index: number, value: Type): readonly Type[] => {
    if (own.kind !== "object" || value.kind !== "object" || outlines.size > 1) return innerTypes(value);
    return value.fields.flatMap(({ name, type }) => (name === own.fields[index]?.name ? type : []));
  };
  return innerTypes(own).some((part, index) =>
    hasTextBesideNumbers(
      part,
      values.flatMap((value) => partsAt(index, value)),
    ),
  );
}

/** Whether a default may have attributes that the map's values lack, which Terraform drops if those are objects. */
function mayHaveMore(own: Type, value: Part): boolean {
  const hasKeys = own.kind === "map" || (own.kind === "object" && own.fields.length > 0);
  if (!hasKeys || isSurely(value, "map")) return false;
  const { type } = value;
  if (type.kind !== "object") return type.kind === "any";
  return own.kind !== "object" || own.fields.some(({ name }) => !type.fields.some((field) => field.name === name));
}

/** Lists what `unify` does not do to the default. It must run before `unify` is written, which hides where values come from. */
export function noteDefault(node: FunctionCall, place: Place): void {
  const { draft, round } = place;
  const [map, , fallback] = node.arguments;
  if (!map || !fallback || isWrittenEmpty(fallback) || !isTakenForMap(map, place)) return;
  const [whole, own] = [wholeOf(map, round), wholeOf(fallback, round)];
  const [value] = whole ? partsOf(whole) : [];
  if (!own || !value) return;
  // An attribute that is null is read as one that is missing, and Terraform fails where a dropped one is read by name.
  const isAllNull = innerTypes(own.type).every(({ kind }) => kind === "null");
  const shows = isObserved(node, round) || !(isAllNull || round.tree.parentOf(node)?.kind === "AccessExpr");
  if (shows && mayHaveMore(own.type, value))
    draft.note(
      node.span,
      "Terraform drops the attributes of this default that the map's values lack, and ubx keeps them",
    );
  if (isCaught(node, round) && isAny(value.type) && isSurely(own, "list", "set") && !isSurely(value, "list", "set"))
    draft.note(
      node.span,
      "where the map's values are lists in brackets of one length, this default made the call fail in Terraform, and in ubx it does not",
    );
  if (!findAny(value.type) || !isObserved(node, round)) return;
  const meetsNumbers = (type: Type): boolean =>
    presentTypes(map, round).some((present) => hasTextBesideNumbers(type, innerTypes(present)));
  if (presentTypes(fallback, round).some(meetsNumbers)) draft.note(node.span, TEXT_STAYS);
}

/** Makes a default of type `any` the object that the map's values are, and says whether it did. */
function makeObject(fallback: Expression, values: readonly Part[], place: Place): boolean {
  const [value] = values;
  const own = typeOf(fallback, place);
  if (!own || !isAny(own) || isUnified(fallback) || value?.type.kind !== "object" || !isSurely(value, "object"))
    return false;
  const converting = { ...place.round, convertsAny: true, opensObjects: true };
  const conversion = conversionBetween(own, value.type, converting);
  if (!conversion || !place.round.isFirst(place.draft, fallback.span.end - 1, "default")) return false;
  writeConversion(fallback, conversion, place);
  return true;
}

function unifyWithValues(node: FunctionCall, map: Expression, fallback: Expression, place: Place): boolean {
  const { draft, round } = place;
  const [type, own] = [plainTypeOf(map, place), plainTypeOf(fallback, place)];
  if (!type || !own || isUnified(fallback)) return false;
  const plain = arrived(type);
  const element: Type = plain.kind === "map" ? plain.element : (innerTypes(plain)[0] ?? ANY);
  const scalar = scalarOf(element);
  if (scalar && hasForm(map, round, "map")) return isAny(own) && (enclose(fallback, place, `to${scalar}(`, ")"), true);
  const given = arrived(own);
  if (originsOf(fallback, round).some(holdsConvertibleText) && findAny(element)) draft.note(node.span, TEXT_STAYS);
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
  if (makeObject(fallback, values, place)) return true;
  const holdsSets = values.length > 0 && values.every((value) => isSurely(value, "set"));
  if ((holdsSets || isObserved(node, round)) && unifyWithValues(node, map, fallback, place)) return true;
  if (!holdsSets || hasForm(fallback, round, "set")) return false;
  enclose(fallback, place, "toset(", ")");
  return true;
}
