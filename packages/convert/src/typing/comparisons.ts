// Terraform converts neither side of `==`, and values are equal only if their types are.
import { awaited, mayBeNull, type Type } from "@ubx/ir";
import type { Expression, FunctionCall, OperatorExpr } from "@ubx/parser";
import { kindOf } from "./conversions.ts";
import { formsOf, type Form } from "./forms.ts";
import { enclose, typeOf, type Place } from "./site.ts";

const NEVER_EQUAL =
  "in Terraform a list, set or map never equals one written in brackets or braces, nor a list a set; ubx compares their elements";

/** A value that comes from outside is written in brackets or braces, or else nothing is known of it. */
const knownForms = (forms: readonly Form[]): Form[] =>
  forms.filter((form) => !["unknown", "unsure", "scalar"].includes(form));

/** Whether Terraform may find the two unequal by their forms alone, where ubx compares their elements. */
function formsMayDiffer(left: readonly Form[], right: readonly Form[]): boolean {
  const mayHold = (forms: readonly Form[], others: readonly Form[]): boolean =>
    knownForms(forms).some((form) =>
      others.some((other) =>
        other === "unknown"
          ? form !== "tuple" && form !== "object"
          : other !== form && other !== "scalar" && other !== "unsure",
      ),
    );
  return mayHold(left, right) || mayHold(right, left);
}

/** Terraform lets a comparison stand that can have only one result. This writes that result, and says whether it did. */
export function fitComparison(node: OperatorExpr, place: Place): boolean {
  const { draft, round } = place;
  const types = node.operands.map((operand) => typeOf(operand, place));
  const [forms = [], otherForms = []] = node.operands.map((operand) => formsOf(operand, round));
  const sure = (all: readonly Form[]): string | undefined => (all.length === 1 ? knownForms(all)[0] : undefined);
  const kinds = types.map(kindOf);
  const [left, right] =
    kinds[0] === kinds[1] && sure(forms) && sure(otherForms) ? [sure(forms), sure(otherForms)] : kinds;
  const equal = node.operators[0] === "==";
  if (left && right && left !== right && !types.every((type) => type && mayBeNull(type))) {
    const named = (kind: string): string => `${kind === "object" ? "an" : "a"} ${kind}`;
    const advice = kinds[0] === kinds[1] ? ": in Terraform their types differ, while ubx compares their elements" : "";
    draft.replace(node.span, String(!equal));
    draft.note(
      node.span,
      `${draft.slice(node.span)} compared ${named(left)} with ${named(right)}, so it was always ${!equal}${advice}`,
    );
    return true;
  }
  if (formsMayDiffer(forms, otherForms)) draft.note(node.span, NEVER_EQUAL);
  return false;
}

/** The same holds for the elements that `contains` and `index` compare. */
export function noteSearch(node: FunctionCall, place: Place): void {
  const [list, value] = node.arguments;
  if (!list || !value || node.spread) return;
  const type: Type | undefined = typeOf(value, place);
  if (
    type &&
    awaited(type).kind !== "any" &&
    formsMayDiffer(formsOf(list, place.round, [undefined]), formsOf(value, place.round))
  )
    place.draft.note(node.span, NEVER_EQUAL);
}

/** ubx refuses to compare values whose types differ. Their JSON is equal where they are. */
export function compareAsJson(node: OperatorExpr | FunctionCall, place: Place): void {
  const asJson = (value: Expression): void => enclose(value, place, "jsonencode(", ")");
  if (node.kind === "OperatorExpr") return node.operands.forEach(asJson);
  const [list, value] = node.arguments;
  if (list) enclose(list, place, "[for item in ", " : jsonencode(item)]");
  if (value) asJson(value);
}
