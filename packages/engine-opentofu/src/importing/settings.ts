// An object that has been read, as all that a unit could say of it.
import { findField, type SchemaField, type Type, type Value } from "@ubx/plugin-sdk";
import type { Node } from "../changes/spelling.ts";
import type { ObjectLookup } from "../expressions/term.ts";
import type { Path } from "../state/snapshot.ts";

export type Part =
  | { readonly kind: "known"; readonly value: Value }
  | { readonly kind: "secret"; readonly value: Value; readonly type: Type }
  | { readonly kind: "list" | "map"; readonly parts: ReadonlyMap<string | number, Part> }
  | { readonly kind: "block"; readonly settings: readonly Setting[] };

/** One attribute, of the object itself or of a block within it. */
export interface Setting {
  readonly path: Path;
  readonly field: SchemaField;
  /** If it is not set, the provider takes whatever the object has. */
  readonly isComputed: boolean;
  readonly part: Part;
}

const ANY: Type = { kind: "any" };

/** Providers keep some numbers and flags as text, which is empty when they are not set. */
function typed(value: Value, type: Type): Value {
  const kinds = (type.kind === "union" ? type.options : [type]).map(({ kind }) => kind);
  if (typeof value !== "string") return type.kind === "string" && typeof value !== "object" ? String(value) : value;
  if (kinds.includes("bool") && /^(true|false)$/.test(value)) return value === "true";
  const isNumber = (kinds.includes("number") || kinds.includes("int")) && String(Number(value)) === value;
  return isNumber ? Number(value) : value;
}

/** `type` is the place's among the inputs, and `read` the same place's among the outputs. */
function partOf(node: Node, path: Path, [type, read]: readonly [Type, Type], objects: ObjectLookup): Part {
  if (node.kind === "unknown") return { kind: "known", value: null };
  if ("value" in node) {
    const value = typed(node.value, type);
    return node.kind === "secret" ? { kind: "secret", value, type } : { kind: "known", value };
  }
  if (node.kind === "object" && type.kind === "named") {
    const outputs = read.kind === "named" ? read.name : "";
    return { kind: "block", settings: settingsOf(node.parts, { inputs: type.name, outputs }, objects, path) };
  }
  const elements = ["element" in type ? type.element : ANY, "element" in read ? read.element : ANY] as const;
  const parts = [...node.parts].map(([key, inner]) => [key, partOf(inner, [...path, key], elements, objects)] as const);
  return { kind: node.kind === "list" ? "list" : "map", parts: new Map(parts) };
}

export function settingsOf(
  nodes: ReadonlyMap<string | number, Node>,
  { inputs, outputs }: { readonly inputs: string; readonly outputs: string },
  objects: ObjectLookup,
  within: Path = [],
): Setting[] {
  return objects(inputs).fields.flatMap((field): Setting[] => {
    const [node, path] = [nodes.get(field.name), [...within, field.name]];
    if (!node) return [];
    const output = findField(objects(outputs), field.name);
    const part = partOf(node, path, [field.type, output?.type ?? ANY], objects);
    return [{ path, field, isComputed: !field.required && output?.required === true, part }];
  });
}

function settingsIn(part: Part, isWanted: (setting: Setting) => boolean): Setting[] {
  if (part.kind === "block") return allSettings(part.settings, isWanted);
  return "parts" in part ? [...part.parts.values()].flatMap((inner) => settingsIn(inner, isWanted)) : [];
}

/** The wanted ones at every depth, apart from those within an unwanted one. */
export function allSettings(settings: readonly Setting[], isWanted = (_: Setting): boolean => true): Setting[] {
  return settings.filter(isWanted).flatMap((setting) => [setting, ...settingsIn(setting.part, isWanted)]);
}

/** Whether it is what a provider stores for an attribute that is not set. */
export function isBlank(part: Part): boolean {
  if (part.kind === "block") return part.settings.every((setting) => isBlank(setting.part));
  if ("parts" in part) return [...part.parts.values()].every((inner) => inner.kind === "block" && isBlank(inner));
  return !part.value || (typeof part.value === "object" && Object.keys(part.value).length === 0);
}

/** How the parts of a description become one kind of result. */
export interface Builder<Result> {
  known(value: Value): Result;
  secret(value: Value, type: Type, path: Path): Result;
  list(items: Result[]): Result;
  object(entries: [string, Result][]): Result;
}

/** The attributes, without the settings that are `omitted`. */
export function build<Result>(
  settings: readonly Setting[],
  omitted: ReadonlySet<Setting>,
  builder: Builder<Result>,
): [string, Result][] {
  function one(part: Part, path: Path): Result {
    if (part.kind === "known") return builder.known(part.value);
    if (part.kind === "secret") return builder.secret(part.value, part.type, path);
    if (part.kind === "block") return builder.object(build(part.settings, omitted, builder));
    if (part.kind === "list") return builder.list([...part.parts.values()].map((item, at) => one(item, [...path, at])));
    return builder.object([...part.parts].map(([key, item]) => [String(key), one(item, [...path, key])]));
  }
  return settings.flatMap((setting): [string, Result][] =>
    omitted.has(setting) ? [] : [[setting.field.name, one(setting.part, setting.path)]],
  );
}
