// Terraform gives the elements of a `list(any)` or a `map(any)` one type: [80, "tcp"] is two strings. ubx keeps each one's own.
import { awaited, innerTypes, type Type } from "@ubx/ir";
import type { Body } from "@ubx/parser";
import { attributeOf, isCallOf } from "../terraform/syntax.ts";
import { commonType, elementsOf } from "./conversions.ts";

/** How many lists, sets and maps a variable's type has around an `any`: 2 for `list(map(any))`, and 0 for any other type. */
export function levelsAroundAny(variable: Body): number {
  let levels = 0;
  let type = attributeOf(variable, "type")?.value;
  for (; isCallOf(type, "list", "set", "map"); type = type.arguments[0]) levels++;
  return type?.kind === "ResolvedRef" && type.root.name === "any" ? levels : 0;
}

/** What Terraform makes of values of these types, or nothing where their elements agree already. */
export function unifiedType(types: readonly Type[], levels: number): Type | undefined {
  if (levels === 0) return commonType(types);
  const shapes = types.map(awaited);
  const element = unifiedType(shapes.flatMap(innerTypes), levels - 1);
  if (!element) return undefined;
  if (shapes.some(elementsOf)) return { kind: "list", element };
  const names = shapes.flatMap((type) => (type.kind === "object" ? type.fields.map(({ name }) => name) : []));
  return { kind: "object", fields: [...new Set(names)].map((name) => ({ name, type: element })) };
}

const innerValues = (value: unknown): unknown[] => (typeof value === "object" && value ? Object.values(value) : []);

function asText(value: unknown, levels: number): unknown {
  if (typeof value !== "object" || value === null) return levels === 0 && value !== null ? String(value) : value;
  if (levels === 0) return value;
  if (Array.isArray(value)) return value.map((item) => asText(item, levels - 1));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, asText(item, levels - 1)]));
}

/** The same for a value of a `.tfvars` file: one text among its elements makes text of the numbers and bools. */
export function unifiedValue(value: unknown, levels: number): unknown {
  let elements = [value];
  for (let level = 0; level < levels; level++) elements = elements.flatMap(innerValues);
  return elements.some((element) => typeof element === "string") ? asText(value, levels) : value;
}
