// OpenTofu turns text, numbers and bools into each other without a word. Where ubx would fail, this code fails too.
import {
  awaited,
  innerTypes,
  instanceOf,
  isList,
  isMap,
  Unknown,
  type PartialValue,
  type SchemaField,
  type Type,
  type TypeOf,
} from "@ubx/plugin-sdk";
import { Refusal } from "../refusal.ts";
import { servedConversion } from "./served.ts";
import { bind, call, changedElements, choose, eachValue, guard, object, quote, tuple, unlessNull } from "./syntax.ts";
import {
  ANY,
  elementOf,
  fieldOf,
  isScalar,
  kindOf,
  optionsOf,
  Postponed,
  STRING,
  type Kind,
  type ObjectLookup,
  type Term,
} from "./term.ts";
import type { Translator } from "./translator.ts";
import { isRespelled, isVerbatim, keyOf } from "./verbatim.ts";

/** How the JSON of each kind starts. OpenTofu has no other way to ask for a value's type. */
const FIRST_CHARACTERS = { string: '"', number: "0-9-", bool: "tf", list: "\\[", map: "{" } as const;

export function isOfKind(code: string, kind: keyof typeof FIRST_CHARACTERS): string {
  return call("can", call("regex", quote(`^[n${FIRST_CHARACTERS[kind]}]`), call("jsonencode", code)));
}

/** The code of a value that must be of this kind, or null. */
export function expectKind({ code, type }: Term, kind: Kind): string {
  const actual = kindOf(type);
  if (kind === "any" || kind === "null" || actual === kind || actual === "null") return code;
  return bind(code, (value) => guard(isOfKind(value, kind), value, `the value must be a ${kind}`));
}

export function asText(term: Term): Term {
  return kindOf(term.type) === "string" ? term : { code: call("tostring", term.code), type: STRING };
}

/** Whether such elements are all text, all numbers or all bools. OpenTofu would convert others to one type. */
export const areUniform = (element: Type): boolean => isScalar(kindOf(element)) || kindOf(element) === "null";

/** A list, sorted and without duplicates, if OpenTofu sorts such elements as ubx does. */
export function sortedSet(list: string, element: Type): string | undefined {
  return areUniform(element) ? call("tolist", call("toset", list)) : undefined;
}

export const unnamed = (attribute: string): Refusal =>
  new Refusal(`the Terraform provider has no attribute for "${attribute}"`, { attribute });

export function refuseUnnamed({ name }: Pick<SchemaField, "name">): never {
  throw unnamed(name);
}

const needsRespelling = (type: Type, objects: ObjectLookup): boolean =>
  type.kind === "named"
    ? objects(type.name).fields.some(isRespelled)
    : innerTypes(type).some((inner) => needsRespelling(inner, objects));

/** What `convert` of ubx does to a value as it arrives. */
export function convert(term: Term, to: Type, translator: Translator): Term {
  const target = awaited(to);
  if (kindOf(term.type) === "null" || target.kind === "any") return term;
  if (target.kind === "union") {
    const option = optionsOf(target).find((candidate) => kindOf(candidate) === kindOf(term.type));
    if (option) return convert(term, option, translator);
    // The names of an object's fields are changed by code that is written for one type.
    if (needsRespelling(target, translator.objects))
      throw new Refusal(
        "the schema takes one of several objects here, and the type of this Pending value is not known",
      );
    return servedConversion(term, target, translator);
  }
  if (target.kind === "named" && optionsOf(term.type).some(({ kind }) => kind !== "object" && kind !== "named"))
    return servedConversion(term, target, translator);
  const checked = { code: expectKind(term, kindOf(target)), type: term.type };
  if (target.kind === "named") return toSchemaObject(checked, target, translator);
  const code = unlessNull(checked.code, (value) => reshape({ code: value, type: term.type }, target, translator));
  return { code, type: code === term.code ? term.type : target };
}

function toElement(element: Term, to: Type, translator: Translator): Term {
  const type = awaited(to);
  return type.kind === "string" && !type.values ? asText(element) : convert(element, to, translator);
}

/** Gives the term's own code if nothing in it changes. */
function reshape(term: Term, target: ReturnType<typeof awaited>, translator: Translator): string {
  const { code, type } = term;
  const element = elementOf(type);
  switch (target.kind) {
    case "int":
      if (optionsOf(type).every(({ kind }) => kind === "int")) return code;
      return guard(`floor(${code}) == ${code}`, code, "the value must be a whole number");
    case "list":
    case "set": {
      const list = changedElements(
        code,
        (item) => convert({ code: item, type: element }, target.element, translator).code,
      );
      if (target.kind === "list") return list;
      return (
        sortedSet(list, target.element) ??
        servedConversion({ code: list, type }, { kind: "set", element: ANY }, translator).code
      );
    }
    case "map": {
      const each = eachValue(code, (item) => toElement({ code: item, type: element }, target.element, translator).code);
      return each === eachValue(code) ? code : each;
    }
    case "tuple": {
      const items = target.elements.map((to, at) => convert({ code: `${code}[${at}]`, type: element }, to, translator));
      const message = `the list must have ${items.length} elements`;
      return guard(`length(${code}) == ${items.length}`, tuple(items.map((item) => item.code)), message);
    }
    case "object":
      return object(
        target.fields.map((field) => {
          const given = fieldOf(term, field.name, translator.objects) ?? translator.term(null);
          const value = field.optional ? given : { ...given, code: `${code}[${quote(field.name)}]` };
          return [field.name, convert(withDefault(value, field, translator), field.type, translator).code];
        }),
      );
    default:
      return code;
  }
}

function withDefault(term: Term, field: TypeOf<"object">["fields"][number], translator: Translator): Term {
  if (field.default == null) return term;
  const fallback = translator.term(field.default);
  const code = bind(term.code, (value) => choose(`(${value} == null)`, fallback.code, value));
  return { code, type: { kind: "union", options: [term.type, fallback.type] } };
}

/** The result's type lists only the fields that may be set, so that no code is written for the others. */
function toSchemaObject(term: Term, target: TypeOf<"named">, translator: Translator): Term {
  const options = optionsOf(term.type);
  if (options.every((option) => option.kind === "named" && option.name === target.name)) return term;
  const { objects } = translator;
  // Such a schema may contain itself. The built-in provider takes from the value only the fields that it knows.
  if (options.every(({ kind }) => kind === "named") && objects(target.name).fields.every(isVerbatim)) return term;
  const fields: { name: string; type: Type }[] = [];
  const code = unlessNull(term.code, (value) =>
    object(
      objects(target.name).fields.flatMap((field): [string, string][] => {
        const read = (name: string): Term | undefined => fieldOf({ code: value, type: term.type }, name, objects);
        const given = read(field.name) ?? (field.terraform === undefined ? undefined : read(field.terraform));
        if (!given) return [];
        if (keyOf(field) === undefined) refuseUnnamed(field);
        const converted = convert(given, field.type, translator);
        fields.push({ name: field.name, type: converted.type });
        return [[field.name, converted.code]];
      }),
    ),
  );
  return { code, type: { kind: "object", nullable: true, fields } };
}

/** The evaluator has converted what is known of `value`. This sees to the rest, and leaves the known parts open. */
export function convertUnknowns(value: PartialValue, to: Type, translator: Translator): PartialValue {
  const target = awaited(to);
  const later = (part: PartialValue, finish: (term: Term) => Term): Postponed =>
    new Postponed(to, () => finish(translator.term(part)));
  if (instanceOf(value) || typeof value !== "object" || value === null || target.kind === "any") return value;
  if (value instanceof Unknown || target.kind === "set" || target.kind === "union")
    return later(value, (term) => convert(term, to, translator));
  if (isList(value)) {
    const typeAt = (at: number): Type => (target.kind === "tuple" && target.elements[at]) || soleElement(target);
    return value.map((item, at) => convertUnknowns(item, typeAt(at), translator));
  }
  if (!isMap(value)) return value;

  const convertField = (name: string, part: PartialValue): PartialValue => {
    if (target.kind === "map")
      return part instanceof Unknown
        ? new Postponed(part.type, () => toElement(translator.term(part), target.element, translator))
        : convertUnknowns(part, target.element, translator);
    const { fields = [] } =
      target.kind === "named" ? translator.objects(target.name) : target.kind === "object" ? target : {};
    const field = fields.find((candidate) => candidate.name === name);
    if (!field) return part;
    if (!(part instanceof Unknown) || !("default" in field)) return convertUnknowns(part, field.type, translator);
    return new Postponed(field.type, () =>
      convert(withDefault(translator.term(part), field, translator), field.type, translator),
    );
  };
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, convertField(name, part)]));
}

const soleElement = (type: Type): Type => ("element" in type ? type.element : { kind: "any" });
