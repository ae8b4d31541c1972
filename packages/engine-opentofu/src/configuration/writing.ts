// Attributes on their way into a resource: from ubx's names and forms to the body of a block in OpenTofu's JSON.
import {
  awaited,
  findSecret,
  isList,
  isMap,
  mayBeNull,
  Unknown,
  type Attributes,
  type PartialValue,
  type SchemaField,
  type Type,
  type Value,
} from "@ubx/plugin-sdk";
import { unnamed } from "../expressions/conversion.ts";
import {
  bind,
  call,
  changedElements,
  eachValue,
  embed,
  embedText,
  unlessNull,
  withVariable,
} from "../expressions/syntax.ts";
import { asValue, elementOf, fieldOf, kindOf, oneOf, optionsOf, Postponed, type Term } from "../expressions/term.ts";
import type { Translator } from "../expressions/translator.ts";
import { isVerbatim } from "../expressions/verbatim.ts";
import { Refusal } from "../refusal.ts";
import { intoProvider, isPath } from "./paths.ts";
import { isWrapped } from "./reading.ts";

export type Body = Readonly<Record<string, Value>>;

const mapValues = <From, To>(map: Readonly<Record<string, From>>, change: (value: From, key: string) => To) =>
  Object.fromEntries(Object.entries(map).map(([key, value]) => [key, change(value, key)]));

/** Marks what `type` calls secret. The evaluator may know such a value, and OpenTofu may not know that it is secret. */
export function concealed(value: PartialValue, type: Type, translator: Translator): PartialValue {
  if (value === null || !findSecret(type)) return value;
  const inner = (key: string | number): Type => {
    if (type.kind === "tuple") return type.elements[Number(key)] ?? type;
    if (type.kind === "object") return type.fields.find(({ name }) => name === key)?.type ?? type;
    return "element" in type ? type.element : type;
  };
  if (isList(value)) return value.map((item, at) => concealed(item, inner(at), translator));
  if (isMap(value)) return mapValues(value, (item, key) => concealed(item, inner(key), translator));
  return new Postponed(value instanceof Unknown ? value.type : translator.term(value).type, () => {
    const term = translator.term(value);
    return { code: call("sensitive", term.code), type: term.type };
  });
}

function toJson(value: PartialValue, translator: Translator): Value {
  if (value instanceof Unknown) return embed(translator.term(value).code);
  if (typeof value === "string") return embedText(value);
  if (isList(value)) return value.map((item) => toJson(item, translator));
  if (!isMap(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [embedText(key), toJson(item, translator)]));
}

export const takesFile = (type: Type): boolean =>
  optionsOf(type).some(({ kind }) => kind === "asset" || kind === "archive");

/** Every field must be there, null if it is not set: an attribute that holds objects is not read as blocks. */
function spell(value: PartialValue, type: Type, translator: Translator): PartialValue {
  if (value === null) return null;
  if (value instanceof Unknown) return asValue({ code: spellCode(translator.term(value), type, translator), type });
  if (isList(value)) return "element" in type ? value.map((item) => spell(item, type.element, translator)) : value;
  if (!isMap(value)) return value;
  if (type.kind === "map") {
    const mayHoldNull = Object.values(value).some((item) => item instanceof Unknown && mayBeNull(item.type));
    if (mayHoldNull) return spell(asValue(translator.term(value)), type, translator);
    return mapValues(value, (item) => spell(item, type.element, translator));
  }
  if (type.kind !== "named") return value;
  const pairs = setFields(value, type.name, translator).map(([field, item]) => [
    field.terraform,
    spellField(item, field, translator),
  ]);
  const unset = translator.objects(type.name).fields.flatMap(({ terraform }) => (terraform ? [[terraform, null]] : []));
  return Object.fromEntries([...unset, ...pairs]);
}

function spellField(value: PartialValue, field: SchemaField, translator: Translator): PartialValue {
  if (isVerbatim(field)) return value;
  const spelled = spell(isPath(field) ? intoProvider(value, translator) : value, field.type, translator);
  if (!isWrapped(field)) return spelled;
  if (!(spelled instanceof Unknown)) return [spelled];
  return asValue({ code: unlessNull(translator.term(spelled).code, (item) => `[${item}]`), type: field.type });
}

function spellCode(term: Term, type: Type, translator: Translator): string {
  const element = (code: string): string =>
    "element" in type ? spellCode({ code, type: elementOf(term.type) }, type.element, translator) : code;
  if (kindOf(term.type) === "null") return term.code;
  return unlessNull(term.code, (code) => {
    if (type.kind === "map") return eachValue(code, element, (item) => `${item} != null`);
    if ("element" in type) return changedElements(code, element);
    if (type.kind !== "named") return code;
    return translator.term(spell(fieldsOf({ code, type: term.type }, type.name, translator), type, translator)).code;
  });
}

/** The fields that a Pending object may have. */
function fieldsOf(term: Term, key: string, { objects }: Translator): Attributes {
  return Object.fromEntries(
    objects(key).fields.flatMap(({ name }) => {
      const field = fieldOf(term, name, objects);
      return field ? [[name, asValue(field)]] : [];
    }),
  );
}

type NamedField = SchemaField & { readonly terraform: string };

function setFields(props: Attributes, key: string, translator: Translator): [NamedField, PartialValue][] {
  const { fields } = translator.objects(key);
  return Object.entries(props).flatMap(([name, value]): [NamedField, PartialValue][] => {
    if (value === null) return [];
    const field = fields.find((candidate) => candidate.name === name);
    if (field?.terraform === undefined) return translator.refuse(value, unnamed(name));
    return [[{ ...field, terraform: field.terraform }, value]];
  });
}

/** A secret list hides the attributes of its blocks, but not the blocks inside those. Indexing marks each element. */
function withMarkedElements(code: string): string {
  return bind(code, (list) => withVariable((at) => `[for ${at}, _ in ${list} : ${list}[${at}]]`));
}

/** Blocks whose number is Pending. */
function dynamicBlock(term: Term, isMany: boolean, key: string, translator: Translator): Body {
  const present = withVariable((item) => `[for ${item} in [${term.code}] : ${item} if ${item} != null]`);
  return withVariable((iterator) => {
    const element = { code: `${iterator}.value`, type: isMany ? elementOf(term.type) : oneOf([term.type]) };
    const content = blockBody(fieldsOf(element, key, translator), key, translator);
    const blocks = isMany ? call("flatten", present) : present;
    const hasNested = isMany && "dynamic" in content;
    return { for_each: embed(hasNested ? withMarkedElements(blocks) : blocks), iterator, content };
  });
}

/** Blocks that each have a label, of which some are Pending as a whole. */
function dynamicLabelledBlock(term: Term, key: string, translator: Translator): Body {
  return withVariable((iterator) => {
    const element = { code: `${iterator}.value`, type: elementOf(term.type) };
    const content = blockBody(fieldsOf(element, key, translator), key, translator);
    return { for_each: embed(term.code), iterator, labels: [embed(`${iterator}.key`)], content };
  });
}

export function blockBody(props: Attributes, key: string, translator: Translator): Body {
  const body: Record<string, Value> = {};
  const dynamic: Record<string, Value> = {};
  for (const [field, value] of setFields(props, key, translator)) {
    const type = awaited(field.type);
    const block = "element" in type ? type.element : type;
    if ((field.terraform_form !== "block" && field.terraform_form !== "list_block") || block.kind !== "named") {
      body[field.terraform] = toJson(spellField(value, field, translator), translator);
      continue;
    }
    if (type.kind === "map") {
      if (!isMap(value))
        translator.refuse(
          value,
          new Refusal(`the labels of the blocks "${field.name}" are Pending`, { unknown: true }),
        );
      const labelled = Object.entries(value);
      if (labelled.every((entry): entry is [string, Attributes] => isMap(entry[1])))
        body[field.terraform] = mapValues(Object.fromEntries(labelled), (one) =>
          blockBody(one, block.name, translator),
        );
      else dynamic[field.terraform] = dynamicLabelledBlock(translator.term(value), block.name, translator);
      continue;
    }
    const blocks = isList(value) ? value : [value];
    if (blocks.every(isMap)) body[field.terraform] = blocks.map((one) => blockBody(one, block.name, translator));
    else dynamic[field.terraform] = dynamicBlock(translator.term(value), block !== type, block.name, translator);
  }
  return Object.keys(dynamic).length > 0 ? { ...body, dynamic } : body;
}

/** The same settings as an object, for a schema that has at most one of each nested block. */
export function objectBody(props: Attributes, key: string, translator: Translator): Body {
  const pairs = setFields(props, key, translator).map(([field, value]) => {
    const spelled = spell(value, field.type, translator);
    if (field.terraform_form === undefined) return [field.terraform, toJson(spelled, translator)];
    return [field.terraform, embed(call("one", call("flatten", `[${translator.term(spelled).code}]`)))];
  });
  return Object.fromEntries(pairs);
}
