import { awaited, type Type } from "@ubx/ir";
import { elementOf } from "./unify.ts";

const SHOWN_FIELDS = 4;

/** A type as a user would write it, shortened where it is large. It does not say what is Pending. */
export function describeType(type: Type, depth = 3): string {
  const inner = (part: Type): string => (depth > 0 ? describeType(part, depth - 1) : "...");
  switch (type.kind) {
    case "pending":
      return describeType(type.of, depth);
    case "list":
    case "set":
    case "map":
      return `${type.kind}(${inner(type.element)})`;
    case "tuple":
      return type.elements.length === 0 ? "list" : `list(${inner(elementOf(type))})`;
    case "object": {
      if (type.fields.length === 0 || depth === 0) return "object";
      const fields = type.fields
        .slice(0, SHOWN_FIELDS)
        .map((field) => `${field.name} = ${field.optional ? `optional(${inner(field.type)})` : inner(field.type)}`);
      return `object({ ${[...fields, ...(type.fields.length > SHOWN_FIELDS ? ["..."] : [])].join(", ")} })`;
    }
    case "named":
      return "object";
    case "union":
      return type.options.map(inner).join(" or ");
    case "instance":
      return `instance of ${type.block}`;
    default:
      return type.kind;
  }
}

/** With its article, for a sentence. */
export function aType(type: Type): string {
  const text = describeType(type);
  return awaited(type).kind === "null" ? text : `${/^[aeiou]/.test(text) ? "an" : "a"} ${text}`;
}

/** The conversion to write, where one exists. */
export function conversionHelp(found: Type, expected: Type): string | undefined {
  const from = awaited(found).kind;
  const wanted = awaited(expected);
  const to = wanted.kind === "union" ? wanted.options[0]?.kind : wanted.kind;
  const number = from === "number" || from === "int";
  const sequence = from === "list" || from === "set" || from === "tuple";
  const record = from === "map" || from === "object" || from === "named";
  if (to === "string" && (number || from === "bool"))
    return 'convert it with tostring(...), or write it as text: "${...}"';
  if (to === "string" && sequence)
    return 'make text of it with join(",", ...) or jsonencode(...), or pick one element: [0]';
  if (to === "string" && record) return "convert it to text with jsonencode(...)";
  if (to === "string" && from === "instance") return "name one of its attributes, such as .id";
  if ((to === "number" || to === "int") && from === "string")
    return "convert it with tonumber(...), or write it without quotes";
  if (to === "number" && from === "bool") return "choose a number: ... ? 1 : 0";
  if (to === "bool" && from === "string") return 'convert it with tobool(...), or compare it: ... != ""';
  if (to === "bool" && number) return "compare it: ... != 0";
  if (to === "bool" && sequence) return "compare its length: length(...) > 0";
  if ((to === "list" || to === "set") && record) return "put it in brackets for a list of one, or take its values(...)";
  if ((to === "list" || to === "set") && !sequence) return "put it in brackets: [...]";
  if ((to === "named" || to === "object") && sequence)
    return "write the one object without brackets, or take it with one(...)";
  if (to === "asset" || to === "archive") return `read it with file${to}("PATH")`;
  return undefined;
}
