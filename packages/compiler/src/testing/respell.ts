import {
  findField,
  isList,
  isMap,
  Unknown,
  type Attributes,
  type PartialValue,
  type SchemaSource,
  type Type,
} from "@ubx/ir";
import { text } from "@ubx/stdlib";
import { suggestion } from "../data/fields.ts";

type Complain = (message: string, help?: string) => void;

const KINDS: Partial<Record<Type["kind"], readonly [name: string, fits: (value: PartialValue) => boolean]>> = {
  string: ["a string", (value) => typeof value === "string"],
  number: ["a number", (value) => typeof value === "number"],
  int: ["a number", (value) => typeof value === "number"],
  bool: ["a bool", (value) => typeof value === "boolean"],
  list: ["a list", isList],
  set: ["a list", isList],
  map: ["a map", isMap],
  named: ["an object", isMap],
};

function respellValue(
  schemas: SchemaSource,
  value: PartialValue,
  type: Type,
  name: string,
  complain: Complain,
): PartialValue {
  if (value === null || value instanceof Unknown) return value;
  const [expected, fits] = KINDS[type.kind] ?? [];
  if (fits?.(value) === false) complain(`the value for "${name}" must be ${expected}`);
  if (type.kind === "named" && isMap(value)) return respell(schemas, value, [type.name], complain);
  if (!("element" in type)) return value;
  const inner = (item: PartialValue): PartialValue => respellValue(schemas, item, type.element, name, complain);
  if (isList(value)) return value.map(inner);
  if (!isMap(value)) return value;
  // As in a unit, a number or a bool in a map of text is text.
  const entry = (item: PartialValue): PartialValue =>
    type.element.kind === "string" && (typeof item === "number" || typeof item === "boolean")
      ? text(item)
      : inner(item);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, entry(item)]));
}

/** Puts attributes that a test wrote in either spelling into ubx's, at every depth. `keys` name schema objects. */
export function respell(
  schemas: SchemaSource,
  record: Attributes,
  keys: readonly string[],
  complain: Complain,
): Attributes {
  const entries = Object.entries(record).flatMap(([name, value]) => {
    const field = keys.map((key) => findField(schemas.object(key), name)).find((found) => found !== undefined);
    if (field) return [[field.name, respellValue(schemas, value, field.type, name, complain)] as const];
    const known = keys.flatMap((key) => schemas.object(key).fields.map((other) => other.name));
    complain(`there is no attribute "${name}" here`, suggestion(name, known));
    return [];
  });
  return Object.fromEntries(entries);
}
