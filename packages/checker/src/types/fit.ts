import {
  findField,
  findPending,
  mayBeNull,
  type ObjectField,
  type ObjectLookup,
  type Type,
  type TypeOf,
} from "@ubx/ir";
import {
  ANY,
  computedFrom,
  fieldOf,
  isNumeric,
  isRecordType,
  isSequence,
  mapInner,
  nullable,
  objectOf,
  SCALAR,
} from "./basic.ts";
import { elementOfAll, joinAll } from "./unify.ts";

/** Why a type does not fit. `path` leads to the part at fault: `.ports[*]`. */
export type Misfit =
  | { readonly problem: "type"; readonly path: string; readonly found: Type; readonly expected: Type }
  | { readonly problem: "missing"; readonly path: string; readonly name: string; readonly inSchema: boolean }
  | { readonly problem: "twice"; readonly path: string; readonly name: string };

export interface UnknownField {
  readonly path: string;
  readonly name: string;
  readonly candidates: readonly string[];
}

export interface Fit {
  /** The target, with Pending parts where the source has them. */
  readonly type: Type;
  /** Whether the value must be checked or changed when it is known. */
  readonly converts: boolean;
  readonly misfit: Misfit | undefined;
  readonly unknownFields: readonly UnknownField[];
}

/** What a value has after it was converted to a declared type: its optional fields are all there, perhaps null. */
export function convertedType(declared: Type): Type {
  if (declared.kind !== "object") return mapInner(declared, convertedType);
  const fields = declared.fields.map(({ name, type, optional, default: fallback }) => ({
    name,
    type: nullable(convertedType(type), optional === true && fallback == null),
  }));
  return { ...declared, fields };
}

/** Whether a value of `source` can stand where `target` is needed. */
export function fit(source: Type, target: Type, objects: ObjectLookup): Fit {
  const fitting = new Fitting(objects, findPending(source) !== undefined);
  const type = fitting.visit(source, target, "");
  return { type, converts: fitting.converts, misfit: fitting.misfit, unknownFields: fitting.unknownFields };
}

class Fitting {
  converts = false;
  misfit: Misfit | undefined;
  readonly unknownFields: UnknownField[] = [];
  readonly #objects: ObjectLookup;
  readonly #partlyPending: boolean;
  /** Also what ends the walk of a recursive schema. */
  #seen: Map<Type, Map<Type, Type>> | undefined;

  constructor(objects: ObjectLookup, partlyPending: boolean) {
    this.#objects = objects;
    this.#partlyPending = partlyPending;
  }

  visit(source: Type, target: Type, path: string): Type {
    if (source.kind === "pending") return computedFrom(this.visit(source.of, target, path), [source]);
    if (target.kind === "any") return computedFrom(ANY, [source]);
    if (source.kind === "null") return nullable(convertedType(target));
    if (source.kind === "any" || source.kind === "union") {
      this.converts = true;
      return nullable(convertedType(target), mayBeNull(source));
    }
    const type =
      isSequence(source) || isRecordType(source)
        ? this.#remembered(source, target, path)
        : this.#shape(source, target, path);
    if (!type) this.misfit ??= { problem: "type", path, found: source, expected: target };
    return nullable(type ?? target, mayBeNull(source));
  }

  #remembered(source: Type, target: Type, path: string): Type | undefined {
    const row = (this.#seen ??= new Map()).get(source) ?? new Map<Type, Type>();
    this.#seen.set(source, row);
    if (row.has(target)) return row.get(target);
    row.set(target, target);
    const type = this.#shape(source, target, path);
    if (type) row.set(target, type);
    return type;
  }

  #shape(source: Type, target: Type, path: string): Type | undefined {
    switch (target.kind) {
      case "string":
        this.converts ||= target.values !== undefined;
        return source.kind === "string" ? target : undefined;
      case "number":
      case "int":
        this.converts ||= target.kind === "int" && source.kind !== "int";
        return isNumeric(source) ? target : undefined;
      case "union": {
        const option = target.options.find((candidate) => !fit(source, candidate, this.#objects).misfit);
        return option && this.visit(source, option, path);
      }
      case "list":
      case "set":
        return isSequence(source) ? this.#sequence(source, target, path) : undefined;
      case "map":
        return isRecordType(source) ? this.#map(source, target, path) : undefined;
      case "object":
      case "named":
        return isRecordType(source) ? this.#object(source, target, path) : undefined;
      default:
        return source.kind === target.kind ? target : undefined;
    }
  }

  #sequence(source: Type, target: TypeOf<"list">, path: string): Type {
    const parts = source.kind === "tuple" ? source.elements : [elementOfAll([source])];
    const elements = parts.map((part, index) =>
      this.visit(part, target.element, `${path}[${source.kind === "tuple" ? index : "*"}]`),
    );
    if (target.kind === "set") {
      this.converts ||= source.kind !== "set";
      // Where a Pending element sorts, and whether it is a duplicate, is not known.
      return computedFrom(convertedType(target), elements);
    }
    if (!findPending(source)) return convertedType(target);
    return source.kind === "tuple" ? { kind: "tuple", elements } : { kind: "list", element: joinAll(elements) };
  }

  #map(source: Type, target: TypeOf<"map">, path: string): Type {
    const value = (type: Type, at: string): Type => {
      const plain = type.kind === "pending" ? type.of : type;
      const becomesText =
        target.element.kind === "string" &&
        !target.element.values &&
        plain.kind !== "string" &&
        plain.kind !== "null" &&
        !fit(plain, SCALAR, this.#objects).misfit;
      if (!becomesText) return this.visit(type, target.element, at);
      this.converts = true;
      return computedFrom(nullable(target.element, mayBeNull(plain)), [type]);
    };
    const fields = this.#fields(source)?.map((field) => ({
      ...field,
      type: value(field.type, `${path}.${field.name}`),
    }));
    const type = fields ? objectOf(fields) : { ...target, element: value(elementOfAll([source]), `${path}[*]`) };
    // As a map, an object beside one with a Pending field would make that one's other fields Pending too.
    const keepsFields = fields && this.#partlyPending && target.element.kind === "any";
    return findPending(source) || keepsFields ? type : convertedType(target);
  }

  #object(source: Type, target: TypeOf<"object" | "named">, path: string): Type {
    const inSchema = target.kind === "named";
    const schema = target.kind === "named" ? this.#objects(target.name) : undefined;
    const wanted = this.#fields(target) ?? [];
    const given = this.#fields(source);
    const found = new Map<string, ObjectField>();
    for (const field of given ?? []) {
      const name = schema
        ? findField(schema, field.name)?.name
        : target.kind === "object"
          ? fieldOf(target, field.name)?.name
          : undefined;
      if (name === undefined) {
        // What a provider gives back holds more than it takes, and that is nobody's mistake.
        if (source.kind !== "named")
          this.unknownFields.push({ path, name: field.name, candidates: wanted.map((other) => other.name) });
        this.converts = true;
      } else if (found.has(name) && !field.optional) this.misfit ??= { problem: "twice", path, name };
      else found.set(name, field);
    }

    const fields = wanted.flatMap((field): ObjectField[] => {
      const from = given ? found.get(field.name) : { type: elementOfAll([source]), optional: true };
      this.converts ||= inSchema || !from || from.optional === true || field.optional === true;
      if (!from && !field.optional) this.misfit ??= { problem: "missing", path, name: field.name, inSchema };
      if (!from && inSchema) return [];
      // A map need not hold an optional field, so its values need not fit that one.
      const fits = from && (given || !field.optional || !fit(from.type, field.type, this.#objects).misfit);
      const type = fits ? this.visit(from.type, field.type, `${path}.${field.name}`) : convertedType(field.type);
      const unset = field.optional === true && field.default == null;
      return [{ name: field.name, type: nullable(type, unset), ...(inSchema && unset && { optional: true }) }];
    });
    return findPending(source) ? objectOf(fields) : convertedType(target);
  }

  #fields(type: Type): readonly ObjectField[] | undefined {
    if (type.kind !== "named") return type.kind === "object" ? type.fields : undefined;
    return this.#objects(type.name).fields.map(({ name, type: inner, required }) => ({
      name,
      type: inner,
      ...(!required && { optional: true }),
    }));
  }
}
