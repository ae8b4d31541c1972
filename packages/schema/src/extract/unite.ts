import type { Type } from "@ubx/ir";

/** What a TypeScript type means to ubx. */
export interface Reading {
  readonly type: Type;
  readonly suggestions?: readonly string[];
}

/** AWS offers a typed object in place of JSON text. Its keys are the document's own, which ubx must not rename. */
const isJsonDocument = (type: Type): boolean =>
  type.kind === "named" ? type.name.endsWith("Document") : type.kind === "list" && type.element.kind === "any";

/** The one type for the alternatives of a TypeScript union. */
export function unite(readings: readonly Reading[]): Reading {
  const [first, second] = readings;
  if (first && !second) return first;
  const types = readings.map(({ type }) => type);
  if (!first || types.some(({ kind }) => kind === "any")) return { type: { kind: "any" } };

  const strings = types.filter((type) => type.kind === "string");
  const values = [...new Set(strings.flatMap((type) => type.values ?? []))];
  const isOpen = strings.some((type) => !type.values);
  const string: Type = isOpen ? { kind: "string" } : { kind: "string", values };

  const kept = types
    .filter((type) => !(isOpen && isJsonDocument(type)))
    .map((type) => (type.kind === "string" ? string : type));
  const options = [...new Map(kept.map((type) => [JSON.stringify(type), type])).values()];
  const type: Type = options.length === 1 && options[0] ? options[0] : { kind: "union", options };
  return isOpen && values.length > 0 ? { type, suggestions: values } : { type };
}
