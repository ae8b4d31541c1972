// A value from state or from a plan, with what OpenTofu says about its parts.
import { isMap, type SchemaField, type Value } from "@ubx/plugin-sdk";
import { isVerbatim, keyOf } from "../expressions/verbatim.ts";
import type { Path, StoredUnit } from "./snapshot.ts";

/** A value, and two of its shape that hold `true` where it is unknown and where it is secret. */
export interface Marked {
  readonly value: Value;
  readonly unknown?: Value;
  readonly secret?: Value;
  /** In state, unlike in a plan, a value of any type is wrapped in an object that also tells its type. */
  readonly isStored?: boolean;
}

function partOf(value: Value | undefined, key: string | number): Value {
  if (value === true) return true;
  if (typeof value !== "object" || value === null || !Object.hasOwn(value, key)) return null;
  return (value as Readonly<Record<string, Value>>)[key] ?? null;
}

export const inside = ({ value, unknown, secret, isStored }: Marked, key: string | number): Marked => ({
  isStored,
  value: typeof value === "object" ? partOf(value, key) : null,
  unknown: partOf(unknown, key),
  secret: partOf(secret, key),
});

export function fieldIn(owner: Marked, field: SchemaField): Marked {
  const part = { ...inside(owner, keyOf(field) ?? ""), ...(field.secret && { secret: true }) };
  const { value, isStored } = part;
  const mayBeWrapped = isStored === true && (field.type.kind === "any" || isVerbatim(field));
  return mayBeWrapped && isMap(value) && Object.keys(value).sort().join() === "type,value"
    ? { ...part, value: value.value ?? null, isStored: false }
    : part;
}

export const holdsMark = (marks: Value | undefined): boolean =>
  typeof marks === "object" ? Object.values(marks ?? {}).some(holdsMark) : marks === true;

export function markedUnit({ attributes, secretPaths }: StoredUnit): Marked {
  const mark = (marks: Value, [key, ...rest]: Path): Value =>
    key === undefined || marks === true
      ? true
      : { ...(isMap(marks) ? marks : {}), [key]: mark(partOf(marks, key), rest) };
  return { value: attributes, secret: secretPaths.reduce(mark, null), isStored: true };
}
