// The TypeScript type of a value of each IR type.
import { awaited, innerTypes, isMap, type Type, type Value } from "@ubx/ir";
import { isIdentifier, quote } from "./quote.ts";

/** Types share parts, so their text can grow exponentially. A longer one is `any`. */
const LONGEST = 320;

const texts = new WeakMap<Type, string>();

/** With `opened`, the type of the value once all that is Pending in it has arrived. */
export function typeText(type: Type, opened = false): string {
  const subject = opened ? openedType(type) : type;
  let text = texts.get(subject);
  if (text === undefined) {
    text = bareText(subject);
    if (text.length > LONGEST) text = "any";
    else if (text !== "any" && text !== "null" && isNullable(subject)) text += " | null | undefined";
    texts.set(subject, text);
  }
  return text;
}

function isNullable(type: Type): boolean {
  return type.kind !== "pending" && type.nullable === true;
}

function arrayOf(element: string): string {
  return element.endsWith(" | undefined") ? `(${element})[]` : `${element}[]`;
}

function bareText(type: Type): string {
  switch (type.kind) {
    case "string":
    case "number":
    case "null":
      return type.kind;
    case "int":
      return "number";
    case "bool":
      return "boolean";
    case "asset":
      return "pulumi.asset.Asset";
    case "archive":
      return "pulumi.asset.Archive";
    case "any":
    case "union":
    case "named":
    case "instance":
      return "any";
    case "list":
    case "set":
      return arrayOf(typeText(type.element));
    case "tuple":
      return arrayOf(elementText(type));
    case "map":
      return `Record<string, ${typeText(type.element)}>`;
    case "object": {
      if (type.fields.length === 0) return "Record<string, any>";
      // Where such a field is absent, TypeScript sees the inherited method in its place.
      if (type.fields.some(({ name, optional }) => optional && name in Object.prototype)) return "any";
      const fields = type.fields.map(({ name, type: inner, optional }) => {
        return `${isIdentifier(name) ? name : quote(name)}${optional ? "?" : ""}: ${typeText(inner)}`;
      });
      return `{ ${fields.join("; ")} }`;
    }
    case "pending": {
      const inner = typeText(type.of);
      return inner === "any" ? inner : `pulumi.Input<${inner}>`;
    }
  }
}

/** The type of each element of a list or value of a map. Where they differ it is `any`. */
export function elementText(type: Type): string {
  if ("element" in type) return typeText(type.element);
  const [first = "any", other] = new Set(type.kind === "tuple" ? type.elements.map((inner) => typeText(inner)) : []);
  return other === undefined ? first : "any";
}

const openedTypes = new WeakMap<Type, Type>();

export function openedType(type: Type): Type {
  let opened = openedTypes.get(type);
  if (!opened) {
    if (type.kind === "pending") opened = type.of;
    else if ("element" in type) opened = { ...type, element: openedType(type.element) };
    else if (type.kind === "tuple") opened = { ...type, elements: type.elements.map(openedType) };
    else if (type.kind !== "object") opened = type;
    else opened = { ...type, fields: type.fields.map((field) => ({ ...field, type: openedType(field.type) })) };
    openedTypes.set(type, opened);
  }
  return opened;
}

export function isScalar(type: Type): boolean {
  return ["string", "number", "int", "bool", "null"].includes(awaited(type).kind);
}

export function isNumeric(type: Type): boolean {
  return ["number", "int"].includes(awaited(type).kind);
}

export function isSequence(type: Type): boolean {
  return ["list", "set", "tuple"].includes(awaited(type).kind);
}

/** Whether TypeScript takes a value of one type for the other. When in doubt, no. */
export function isAssignable(from: Type, to: Type): boolean {
  const target = typeText(to);
  if (target === "any" || typeText(from) === target) return true;
  if (to.kind === "pending") return isAssignable(awaited(from), to.of);
  if (from.kind === "pending" || to.kind === "tuple") return to.kind === "tuple" && target === "any[]" && isList(from);
  if (from.kind === "null") return isNullable(to);
  if (isNullable(from) && !isNullable(to)) return false;
  if (typeText(from) === "any") return false;
  if (to.kind === "list" || to.kind === "set") {
    if (from.kind === "tuple") return from.elements.every((inner) => isAssignable(inner, to.element));
    return (from.kind === "list" || from.kind === "set") && isAssignable(from.element, to.element);
  }
  if (to.kind === "map") {
    if (from.kind === "map") return isAssignable(from.element, to.element);
    return (
      from.kind === "object" && from.fields.every((field) => !field.optional && isAssignable(field.type, to.element))
    );
  }
  if (to.kind !== "object") return bareText(from) === bareText(to);
  if (from.kind !== "object") return false;
  const given = new Map(from.fields.map((field) => [field.name, field]));
  const fits = to.fields.every(({ name, type, optional }) => {
    const field = given.get(name);
    given.delete(name);
    return field ? (optional || !field.optional) && isAssignable(field.type, type) : optional === true;
  });
  return fits && given.size === 0;
}

/** Whether TypeScript takes a constant, written out, for a value of the type. */
export function isOfType(value: Value, given: Type): boolean {
  const type = awaited(given);
  if (typeText(given) === "any") return true;
  if (value === null) return type.kind === "null" || isNullable(type);
  if (typeof value !== "object") return bareText(type) === typeof value;
  const allAre = (element: Type | undefined): boolean =>
    element === undefined || Object.values(value).every((item) => isOfType(item, element));
  if (!isMap(value)) return isSequence(type) && (elementText(type) === "any" || allAre(innerTypes(type)[0]));
  if (type.kind !== "object") return type.kind === "map" && allAre(type.element);
  const fits = type.fields.every(({ name, type: inner, optional }) =>
    Object.hasOwn(value, name) ? isOfType(value[name] ?? null, inner) : optional,
  );
  const isDeclared = (key: string): boolean => type.fields.some(({ name }) => name === key);
  return type.fields.length === 0 || (fits && Object.keys(value).every(isDeclared));
}

function isList(type: Type): boolean {
  return type.kind !== "pending" && !isNullable(type) && isSequence(type);
}

/** The type with null allowed at its top, or not. */
export function withNull(type: Type, allowed = true): Type {
  if (type.kind === "pending") return { ...type, of: withNull(type.of, allowed) };
  return type.kind === "any" || type.kind === "null" ? type : { ...type, nullable: allowed || undefined };
}

/** The types of a collection's elements or an object's fields. Of anything else, nothing is known. */
export function partTypes(type: Type): readonly Type[] {
  const whole = awaited(type);
  return "element" in whole || whole.kind === "tuple" || whole.kind === "object"
    ? innerTypes(whole)
    : [{ kind: "any" }];
}
