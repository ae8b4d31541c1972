import { awaited, findField, Unknown, type SchemaObject, type Type, type Value } from "@ubx/plugin-sdk";
import { optionalField, quote } from "./syntax.ts";
import { keyOf } from "./verbatim.ts";

/** OpenTofu code for a value in ubx spelling. It never gives one of OpenTofu's sets. */
export interface Term {
  readonly code: string;
  readonly type: Type;
  /** Present if the value is Resolved. */
  readonly known?: Value;
}

/** A value that OpenTofu will compute. It is translated only if it reaches a resource or an output. */
export class Postponed extends Unknown {
  readonly translate: () => Term;

  constructor(type: Type, translate: () => Term) {
    super(type);
    this.translate = translate;
  }
}

export const asValue = (term: Term): Postponed => new Postponed(term.type, () => term);

export type ObjectLookup = (key: string) => SchemaObject;

export const ANY: Type = { kind: "any" };
export const STRING: Type = { kind: "string" };
export const NUMBER: Type = { kind: "number" };
export const INT: Type = { kind: "int" };
export const BOOL: Type = { kind: "bool" };
export const listOf = (element: Type): Type => ({ kind: "list", element });
export const mapOf = (element: Type): Type => ({ kind: "map", element });

/** What a value is, unless it is null. */
export type Kind = "string" | "number" | "bool" | "list" | "map" | "null" | "any";

export function optionsOf(type: Type): readonly ReturnType<typeof awaited>[] {
  const plain = awaited(type);
  return plain.kind === "union" ? plain.options.flatMap(optionsOf) : plain.kind === "null" ? [] : [plain];
}

const KINDS: Readonly<Partial<Record<Type["kind"], Kind>>> = {
  string: "string",
  number: "number",
  int: "number",
  bool: "bool",
  list: "list",
  set: "list",
  tuple: "list",
  map: "map",
  object: "map",
  named: "map",
};

export function kindOf(type: Type): Kind {
  const [kind = "null", other] = new Set(optionsOf(type).map((option) => KINDS[option.kind] ?? "any"));
  return other === undefined ? kind : "any";
}

export const isScalar = (kind: Kind): boolean => kind === "string" || kind === "number" || kind === "bool";

export const oneOf = (options: readonly Type[]): Type => ({ kind: "union", options });

/** The type of any element of a list, or of any value of a map. */
export function elementOf(type: Type): Type {
  return oneOf(
    optionsOf(type).flatMap((option) => {
      if (option.kind === "tuple") return option.elements;
      if (option.kind === "object") return option.fields.map((field) => field.type);
      return "element" in option ? option.element : ANY;
    }),
  );
}

/** The type that a field has where it is present. Of a schema's object, only the fields that the provider has ever are. */
function fieldType(type: Type, name: string, objects: ObjectLookup): Type | undefined {
  if (type.kind === "object") return type.fields.find((field) => field.name === name)?.type;
  if (type.kind !== "named") return type.kind === "map" ? type.element : ANY;
  const field = findField(objects(type.name), name);
  return field?.name === name && keyOf(field) !== undefined ? field.type : undefined;
}

/** A field of an object that is not null. It is null when absent, and there is no term if it is never present. */
export function fieldOf({ code, type }: Term, name: string, objects: ObjectLookup): Term | undefined {
  const options = optionsOf(type);
  const types = options.flatMap((option) => fieldType(option, name, objects) ?? []);
  if (types.length === 0) return undefined;
  const isSure = options.every(
    (option) => option.kind === "object" && option.fields.some((field) => field.name === name && !field.optional),
  );
  return { code: isSure ? `${code}[${quote(name)}]` : optionalField(code, name), type: oneOf(types) };
}
