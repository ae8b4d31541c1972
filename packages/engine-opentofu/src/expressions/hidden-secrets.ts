import { innerTypes, type Type } from "@ubx/plugin-sdk";
import type { ObjectLookup } from "./term.ts";

/** Whether a schema marks a field somewhere inside such a value as secret. The type itself does not say so. */
export function holdsSecretField(type: Type, objects: ObjectLookup, seen = new Set<string>()): boolean {
  if (type.kind !== "named") return innerTypes(type).some((inner) => holdsSecretField(inner, objects, seen));
  if (seen.size === seen.add(type.name).size) return false;
  return objects(type.name).fields.some((field) => field.secret || holdsSecretField(field.type, objects, seen));
}
