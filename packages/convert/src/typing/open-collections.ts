// Terraform gives the elements of a `list(any)` or a `map(any)` one type: [80, "tcp"] is two strings. ubx keeps each one's own.
import { awaited, innerTypes, type ObjectField, type Type } from "@ubx/ir";
import type { Body, Expression } from "@ubx/parser";
import { attributeOf, keyOf } from "../terraform/syntax.ts";
import { commonType, elementAt, elementsOf, isAny, scalarOf, SHARED_TEXT } from "./conversions.ts";

/** The way from the top of a variable's type to each part that ubx does not convert: an `any` in a collection, or a tuple's. */
export type Opening =
  | { readonly kind: "any"; readonly hasDefault: boolean }
  | { readonly kind: "scalar"; readonly name: string }
  | { readonly kind: "elements"; readonly collection: string; readonly inner: Opening }
  | { readonly kind: "fields"; readonly parts: ReadonlyMap<string, Opening> }
  /** A tuple, or an object inside one, which is made anew from all its keys. */
  | {
      readonly kind: "tuple" | "record";
      readonly keys: readonly string[];
      readonly parts: ReadonlyMap<string, Opening>;
    };

interface Inside {
  readonly collection?: boolean;
  readonly tuple?: boolean;
  readonly hasDefault?: boolean;
}

function openingsIn(types: readonly (readonly [string, Expression])[], inside: Inside): Map<string, Opening> {
  return new Map(
    types.flatMap(([key, type]) => {
      const inner = openingIn(type, inside);
      return inner ? [[key, inner] as const] : [];
    }),
  );
}

function openingIn(type: Expression | undefined, inside: Inside): Opening | undefined {
  const name = type?.kind === "FunctionCall" ? type.name.name : type?.kind === "ResolvedRef" ? type.root.name : "";
  const [argument, fallback] = type?.kind === "FunctionCall" ? type.arguments : [];
  const any: Opening = { kind: "any", hasDefault: inside.hasDefault === true };
  switch (name) {
    case "optional":
      return openingIn(argument, { ...inside, hasDefault: inside.hasDefault || fallback !== undefined });
    case "list":
    case "set":
    case "map": {
      // A bare `list` or `map` is one of `any`.
      const inner = argument ? openingIn(argument, { ...inside, collection: true }) : any;
      return inner && { kind: "elements", collection: name, inner };
    }
    case "object": {
      const entries = argument?.kind === "ObjectExpr" ? argument.entries : [];
      const parts = openingsIn(
        entries.map((entry) => [keyOf(entry) ?? "", entry.value]),
        inside,
      );
      if (inside.tuple) return { kind: "record", keys: entries.map((entry) => keyOf(entry) ?? ""), parts };
      return parts.size > 0 ? { kind: "fields", parts } : undefined;
    }
    case "tuple": {
      const items = argument?.kind === "ListExpr" ? argument.items : [];
      const parts = openingsIn(
        items.map((item, index) => [String(index), item]),
        { ...inside, tuple: true },
      );
      return { kind: "tuple", keys: items.map((_, index) => String(index)), parts };
    }
    case "string":
    case "number":
    case "bool":
      return inside.tuple ? { kind: "scalar", name } : undefined;
    default:
      return name === "any" && inside.collection ? any : undefined;
  }
}

export const openingOf = (variable: Body | undefined): Opening | undefined =>
  variable && openingIn(attributeOf(variable, "type")?.value, {});

/** What Terraform makes of values of these types, or nothing where their elements agree already. */
export function unifiedType(types: readonly Type[], opening: Opening): Type | undefined {
  if (opening.kind === "any") {
    // Inside a component nothing shows that a Pending value is text, so the values beside it become text beforehand.
    const hasLateText = types.some((type) => type.kind === "pending" && scalarOf(type) === "string");
    return hasLateText && types.some(isAny) ? SHARED_TEXT : commonType(types);
  }
  if (opening.kind !== "fields" && opening.kind !== "elements") return undefined;
  const shapes = types.map(awaited);
  const given = shapes.flatMap((type) => (type.kind === "object" ? type.fields : []));
  if (opening.kind === "fields") {
    const fields = [...opening.parts].flatMap(([name, inner]): ObjectField[] => {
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

export function typeOfValue(value: unknown): Type {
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
