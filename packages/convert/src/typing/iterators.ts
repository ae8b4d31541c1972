import type { Expression, FunctionCall } from "@ubx/parser";
import type { Place } from "./site.ts";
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
