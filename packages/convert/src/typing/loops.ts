import type { Expression, FunctionCall } from "@ubx/parser";
import { awaited } from "@ubx/ir";
import { formsOf, hasForm } from "./forms.ts";
import { enclose, typeOf, type Place } from "./site.ts";
import { isReference, type Reference } from "./tree.ts";

const isIterator = (node: Expression | undefined, { round }: Place): node is Reference =>
  isReference(node) && round.tree.bindingOf(node)?.kind === "iterator";

/** In Terraform a dynamic block's iterator is an object. In ubx only its `key` and its `value` can be read. */
export function spellOutIterator(node: Reference, place: Place): void {
  const { name, span } = node.root;
  if (isIterator(node, place)) place.draft.replace(span, `{ key = ${name}.key, value = ${name}.value }`);
}

/** Writes what a `lookup` of a plain key finds in an iterator, and says whether it did. */
export function lookUpInIterator(node: FunctionCall, place: Place): boolean {
  const [map, key] = node.arguments;
  if (node.name.name !== "lookup" || !isIterator(map, place) || map.steps.length > 0) return false;
  if (key?.kind !== "StringLiteral" || (key.value !== "key" && key.value !== "value")) return false;
  place.draft.replace(node.span, `${map.root.name}.${key.value}`);
  return true;
}

/** The keys of a set are its elements. ubx knows a set only by its type, so a loop over one that lost it gets indexes. */
export function keepSetKeys(collection: Expression, place: Place): void {
  const { draft, round } = place;
  const type = typeOf(collection, place);
  const readsKeys = round.tree.usesOf(collection).some((use) => round.tree.bindingOf(use)?.kind === "key");
  if (!readsKeys || !type || awaited(type).kind === "set" || !formsOf(collection, round).includes("set")) return;
  if (hasForm(collection, round, "set")) enclose(collection, place, "toset(", ")");
  else
    draft.note(
      collection.span,
      "where this is a set, Terraform gave its elements as the keys, and ubx gives indexes: make it always a set, or never",
    );
}
