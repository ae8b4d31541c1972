import { findSecret, type Attributes, type PartialValue, type Type } from "@ubx/ir";

export const ANY: Type = { kind: "any" };
export const SECRET: Type = { kind: "pending", of: ANY, secret: true, origin: "" };

export const isSecret = (type: Type): boolean => type.kind === "pending" && type.secret;

/** The type of one element or field. Where the type does not say which parts are secret, all are. */
export function partType(type: Type, key: string | number): Type {
  if ("element" in type) return type.element;
  const part =
    type.kind === "tuple"
      ? type.elements[Number(key)]
      : type.kind === "object"
        ? type.fields.find(({ name }) => name === key)?.type
        : undefined;
  return part ?? (findSecret(type) ? SECRET : ANY);
}

/** Null for a key that the record does not itself have. */
export function fieldOf(record: Attributes, key: string): PartialValue {
  return Object.hasOwn(record, key) ? (record[key] ?? null) : null;
}
