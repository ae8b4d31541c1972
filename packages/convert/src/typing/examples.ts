// Terraform unifies types, and `unify` sees only values. A null or an empty list does not show its type, and a list does not
// show that it is no tuple. So examples of the type are put among the values.
import { mayBeNull } from "@ubx/ir";
import type { Expression } from "@ubx/parser";
import { quoteKey } from "../editing/quote.ts";
import { isSurely, keysOf, partsOf, wholeOf, type Part } from "./parts.ts";
import type { Place } from "./site.ts";

/** `mayBeAbsent` says that a value around this part may be null or empty. */
export function examplesOf(part: Part, mayBeAbsent: boolean): string[] {
  const { type } = part;
  const isHidden = mayBeAbsent || mayBeNull(type);
  if (type.kind === "string") return isHidden ? ['""'] : [];
  const isMap = isSurely(part, "map");
  if (isMap || isSurely(part, "list", "set")) {
    const inner = [...new Set(partsOf(part).flatMap((element) => examplesOf(element, true)))];
    // An empty one gives all the parts of the other values one type.
    return isMap ? ["{}", ...inner.map((one) => `{ _ = ${one} }`)] : ["[]", ...inner.map((one) => `[${one}]`)];
  }
  const keys = keysOf(part);
  if (!keys || !isSurely(part, "object", "tuple")) return [];
  if (type.kind === "object" && type.fields.some(({ optional }) => optional)) return [];
  const inner = partsOf(part).map((field) => examplesOf(field, isHidden));
  return Array.from({ length: Math.max(0, ...inner.map(({ length }) => length)) }, (_, turn) => {
    const values = inner.map((examples) => examples[turn] ?? examples[0] ?? "null");
    if (type.kind === "tuple") return `[${values.join(", ")}]`;
    return `{ ${keys.map((key, index) => `${quoteKey(key)} = ${values[index]}`).join(", ")} }`;
  });
}

/** On the OpenTofu engine, `unify` of a Pending value fails where a null stands beside a list or a map. */
export const withoutNulls = (examples: readonly string[]): string[] => examples.filter((one) => !/\bnull\b/.test(one));

/** What must stand beside these values for `unify` to give them Terraform's type. */
export function examplesBeside(nodes: readonly Expression[], { round }: Place, waits: boolean): string[] {
  const parts = nodes.flatMap((node) => wholeOf(node, round) ?? []);
  const examples = [...new Set(parts.flatMap((part) => examplesOf(part, false)))];
  return waits ? withoutNulls(examples) : examples;
}
