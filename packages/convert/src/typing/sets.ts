// In Terraform the elements of a set have no positions, and are their own keys. In ubx a set is a sorted list.
import { awaited, findPending } from "@ubx/ir";
import type { Expression, FunctionCall } from "@ubx/parser";
import { isCallOf } from "../terraform/syntax.ts";
import { isWrittenEmpty, originsOf } from "./flow.ts";
import { formsOf, hasForm } from "./forms.ts";
import { enclose, typeOf, type Place } from "./site.ts";

/** As `try(toset(x), [])` is. An empty list has no keys and no order, so it may as well be a set. */
function isSetOrEmpty(node: Expression, place: Place): boolean {
  const { round } = place;
  if (isCallOf(node, "unify")) return node.arguments.every((list) => isSetOrEmpty(list, place));
  const isOne = (origin: Expression): boolean => isWrittenEmpty(origin) || hasForm(origin, round, "set");
  return hasForm(node, round, "set") || originsOf(node, round).every(isOne);
}

/** The keys of a set are its elements. ubx knows a set only by its type, so a loop over one that lost it gets indexes. */
export function keepSetKeys(collection: Expression, place: Place): void {
  const { draft, round } = place;
  const type = typeOf(collection, place);
  const readsKeys = round.tree.usesOf(collection).some((use) => round.tree.bindingOf(use)?.kind === "key");
  if (!readsKeys || !type || awaited(type).kind === "set" || !formsOf(collection, round).includes("set")) return;
  if (isSetOrEmpty(collection, place)) enclose(collection, place, "toset(", ")");
  else
    draft.note(
      collection.span,
      "where this is a set, Terraform gave its elements as the keys, and ubx gives indexes: make it always a set, or never",
    );
}

/** The product is a set, and so sorted, if any argument is one. This makes the type say so, and says whether it did. */
export function keepProductSet(node: FunctionCall, place: Place): boolean {
  const { draft, round } = place;
  const sets = node.arguments.filter((list) => formsOf(list, round).includes("set"));
  const type = typeOf(node, place);
  if (sets.length === 0 || !type || awaited(type).kind === "set") return false;
  if (!round.isFirst(draft, node.span.end - 1, "product")) return false;
  const isSet = sets.some((set) => isSetOrEmpty(set, place));
  if (isSet) enclose(node, place, "toset(", ")");
  else
    draft.note(
      node.span,
      "where an argument is a set, Terraform sorted this product, and ubx does not: make that argument always a set, or never",
    );
  return isSet;
}

export function takesPositions(node: Expression, place: Place): boolean {
  const { round } = place;
  // Pulumi may have a set where Terraform has a list.
  const isSet = (list: Expression): boolean => {
    const type = typeOf(list, place);
    return type !== undefined && !findPending(type) && hasForm(list, round, "set");
  };
  if (isCallOf(node, "concat", "coalescelist")) return node.arguments.some(isSet);
  if (isCallOf(node, "element", "slice", "index")) return node.arguments.slice(0, 1).some(isSet);
  if (isCallOf(node, "zipmap")) return node.arguments.slice(1).some(isSet);
  if (node.kind !== "AccessExpr" && node.kind !== "ResolvedRef") return false;
  const splat = node.steps.findIndex(({ kind }) => kind === "SplatStep");
  return node.steps.slice(0, splat < 0 ? undefined : splat).some((step, index) => {
    const before = node.steps[index - 1];
    if (step.kind !== "IndexStep") return false;
    if (!before && node.kind === "AccessExpr") return isSet(node.target);
    const end = (before ?? (node.kind === "ResolvedRef" ? node.root : node)).span.end;
    return round.checked.view.typeAt({ ...node.span, end })?.kind === "set";
  });
}

/** Inside `try` or `can`, reading a set by position must fail as it did. This writes what fails, and says whether it did. */
export function failOnPositions(node: Expression, place: Place): boolean {
  if (!takesPositions(node, place)) return false;
  const { draft } = place;
  draft.replace(node.span, "[][0]");
  draft.note(
    node.span,
    `${draft.slice(node.span)} always failed in Terraform, where a set is no list, so what stands here now fails too`,
  );
  return true;
}
