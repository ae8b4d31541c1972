import type { Type } from "../model.ts";
import { awaited } from "../type-queries.ts";
import { containsUnknown, isList, isMap, Unknown, type PartialValue } from "./unknown.ts";

/** Where an unknown element sorts, and whether it is a duplicate, is not known. So a set that has one is unknown. */
export function withUnknownSets(value: PartialValue, to: Type | undefined): PartialValue {
  if (!to || value instanceof Unknown || !containsUnknown(value)) return value;
  const type = awaited(to);
  if (type.kind === "set") return new Unknown(to, false, { kind: "call", function: "toset", arguments: [value] });
  if (type.kind === "list" && isList(value)) return value.map((item) => withUnknownSets(item, type.element));
  if (type.kind === "tuple" && isList(value)) return value.map((item, at) => withUnknownSets(item, type.elements[at]));
  if ((type.kind !== "map" && type.kind !== "object") || !isMap(value)) return value;
  const typeAt = (key: string): Type | undefined =>
    type.kind === "object" ? type.fields.find(({ name }) => name === key)?.type : type.element;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withUnknownSets(item, typeAt(key))]));
}
