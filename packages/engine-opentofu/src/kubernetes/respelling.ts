// A Kubernetes object in ubx spelling, and as the API spells it.
import { awaited, type SchemaField, type Type } from "@ubx/plugin-sdk";
import { NOT_YET_KNOWN } from "@ubx/plugin-sdk/commands";
import type { ObjectLookup } from "../expressions/term.ts";
import { isRecord } from "./objects.ts";

/** Pulumi has the API's names, but for those with dashes. */
const apiName = ({ name, pulumi = name }: SchemaField): string =>
  pulumi.startsWith("x_kubernetes_") ? pulumi.replaceAll("_", "-") : pulumi;

const partOf = (value: unknown, key: string | number): unknown => {
  if (value === NOT_YET_KNOWN) return value;
  return typeof value === "object" && value !== null && Object.hasOwn(value, key) ? Reflect.get(value, key) : null;
};

/** Of a union, the option that has the value's shape. */
function typeOf(value: unknown, whole: Type): Type {
  const type = awaited(whole);
  if (type.kind !== "union") return type;
  return type.options.find(({ kind }) => kind === (Array.isArray(value) ? "list" : "named")) ?? { kind: "any" };
}

function eachPart(value: unknown, change: (part: unknown, key: string | number) => unknown): unknown {
  if (Array.isArray(value)) return value.map(change);
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, change(part, key)]));
}

/** A field that is not set, or that the schema lacks, is left out. */
export function respelled(to: "api" | "ubx", value: unknown, whole: Type, objects: ObjectLookup): unknown {
  const type = typeOf(value, whole);
  if ("element" in type) return eachPart(value, (part) => respelled(to, part, type.element, objects));
  if (type.kind !== "named" || !isRecord(value)) return value;
  const fields = objects(type.name).fields.flatMap((field) => {
    const [from, name] = to === "api" ? [field.name, apiName(field)] : [apiName(field), field.name];
    const part = partOf(value, from);
    return part === null ? [] : [[name, respelled(to, part, field.type, objects)]];
  });
  return Object.fromEntries(fields);
}

/**
 * What a block has set, and in each other field what the cluster has. So what the block sets is known at plan, when `found`
 * is not. A schema that contains itself is filled in at its first level only, where the cluster's defaults end.
 */
export function filledIn(
  written: unknown,
  found: unknown,
  whole: Type,
  objects: ObjectLookup,
  above: readonly string[] = [],
): unknown {
  const value = written ?? found;
  const type = typeOf(value, whole);
  const fill = (key: string | number, inner: Type, around = above): unknown =>
    filledIn(partOf(written, key), partOf(found, key), inner, objects, around);
  if ("element" in type) return eachPart(value, (_part, key) => fill(key, type.element));
  if (type.kind !== "named" || !isRecord(value) || above.includes(type.name)) return value;
  const { fields } = objects(type.name);
  return Object.fromEntries(fields.map(({ name, type: inner }) => [name, fill(name, inner, [...above, type.name])]));
}
