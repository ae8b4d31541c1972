// Terraform gives the elements of a `list(any)` or a `map(any)` one type: [80, "tcp"] is two strings. ubx keeps each one's own.
import { awaited, innerTypes, type ObjectField, type Type } from "@ubx/ir";
import type { Body, Expression } from "@ubx/parser";
import { attributeOf, isCallOf, keyOf } from "../terraform/syntax.ts";
import { commonType, elementAt, elementsOf } from "./conversions.ts";

/** The way from the top of a variable's type to each `any` that lies inside a list, a set or a map. */
export type Opening =
  | { readonly kind: "any" }
  | { readonly kind: "elements"; readonly inner: Opening }
  | { readonly kind: "fields"; readonly fields: ReadonlyMap<string, Opening> };

function openingIn(type: Expression | undefined, inCollection: boolean): Opening | undefined {
  if (isCallOf(type, "optional")) return openingIn(type.arguments[0], inCollection);
  if (isCallOf(type, "list", "set", "map")) {
    const inner = openingIn(type.arguments[0], true);
    return inner && { kind: "elements", inner };
  }
  if (isCallOf(type, "object")) {
    const [shape] = type.arguments;
    const fields = (shape?.kind === "ObjectExpr" ? shape.entries : []).flatMap((entry) => {
      const inner = openingIn(entry.value, inCollection);
      return inner ? [[keyOf(entry) ?? "", inner] as const] : [];
    });
    return fields.length > 0 ? { kind: "fields", fields: new Map(fields) } : undefined;
  }
  return inCollection && type?.kind === "ResolvedRef" && type.root.name === "any" ? { kind: "any" } : undefined;
}

export const openingOf = (variable: Body | undefined): Opening | undefined =>
  variable && openingIn(attributeOf(variable, "type")?.value, false);

/** What Terraform makes of values of these types, or nothing where their elements agree already. */
export function unifiedType(types: readonly Type[], opening: Opening): Type | undefined {
  if (opening.kind === "any") return commonType(types);
  const shapes = types.map(awaited);
  const given = shapes.flatMap((type) => (type.kind === "object" ? type.fields : []));
  if (opening.kind === "fields") {
    const fields = [...opening.fields].flatMap(([name, inner]): ObjectField[] => {
      const type = unifiedType(
        given.flatMap((field) => (field.name === name ? field.type : [])),
        inner,
      );
      return type ? [{ name, type }] : [];
    });
    return fields.length > 0 ? { kind: "object", fields } : undefined;
  }
  const element = unifiedType(shapes.flatMap(innerTypes), opening.inner);
  if (!element) return undefined;
  if (shapes.some(elementsOf)) return { kind: "list", element };
  const names = new Set(given.map(({ name }) => name));
  return { kind: "object", fields: [...names].map((name) => ({ name, type: element })) };
}

function typeOfValue(value: unknown): Type {
  if (Array.isArray(value)) return { kind: "tuple", elements: value.map(typeOfValue) };
  if (value === null) return { kind: "null" };
  if (typeof value !== "object")
    return { kind: typeof value === "string" ? "string" : typeof value === "number" ? "number" : "bool" };
  return { kind: "object", fields: Object.entries(value).map(([name, part]) => ({ name, type: typeOfValue(part) })) };
}

function withText(value: unknown, type: Type | undefined): unknown {
  if (!type || value === null) return value;
  if (typeof value !== "object") return type.kind === "string" ? String(value) : value;
  if (Array.isArray(value)) return value.map((item, index) => withText(item, elementAt(type, index)));
  const fields = new Map(type.kind === "object" ? type.fields.map((field) => [field.name, field.type]) : []);
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, withText(part, fields.get(key))]));
}

/** The same for a value of a `.tfvars` file. */
export const unifiedValue = (value: unknown, opening: Opening | undefined): unknown =>
  withText(value, opening && unifiedType([typeOfValue(value)], opening));
