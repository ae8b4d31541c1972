import { convert, type Dynamic, type Shape } from "@ubx/stdlib";
import type { Type } from "../model.ts";
import { awaited } from "../type-queries.ts";
import { converted, elementsOf, factsOf, withElements } from "./partial/facts.ts";
import { containsUnknown, isList, isMap, Unknown, type PartialValue } from "./unknown.ts";

/** Converts the known parts of a value, and what is known about the others. */
export function convertPartial(value: PartialValue, shape: Shape, unknownField?: (path: string) => void): Dynamic {
  // A fact may be about a value that is never chosen, so its fields are not reported.
  let depth = 0;
  const later = (unknown: Unknown, finish: (whole: PartialValue) => PartialValue): Unknown => {
    depth++;
    const result = converted(unknown, finish);
    depth--;
    return result;
  };
  return convert(value, shape, { later, unknownField: (path) => depth === 0 && unknownField?.(path) });
}

/** Where an unknown element sorts, and whether it is a duplicate, is not known. So a set that has one is unknown. */
export function withUnknownSets(value: PartialValue, to: Type | undefined): PartialValue {
  if (!to || !containsUnknown(value)) return value;
  if (value instanceof Unknown) return converted(value, (whole) => withUnknownSets(whole, to));
  const type = awaited(to);
  if (type.kind === "set") {
    const elements = withElements(elementsOf(withUnknownSets(value, { kind: "list", element: type.element })));
    return new Unknown(to, false, { kind: "call", function: "toset", arguments: [value] }, factsOf(elements));
  }
  if (type.kind === "list" && isList(value)) return value.map((item) => withUnknownSets(item, type.element));
  if (type.kind === "tuple" && isList(value)) return value.map((item, at) => withUnknownSets(item, type.elements[at]));
  if ((type.kind !== "map" && type.kind !== "object") || !isMap(value)) return value;
  const typeAt = (key: string): Type | undefined =>
    type.kind === "object" ? type.fields.find(({ name }) => name === key)?.type : type.element;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withUnknownSets(item, typeAt(key))]));
}
