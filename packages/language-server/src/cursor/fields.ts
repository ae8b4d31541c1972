import { ownBlocks, type BlockSpec, type FieldSpec } from "@ubx/checker";
import { awaited, definitions, parseAddress, type Input, type SchemaSource, type SchemaType, type Type } from "@ubx/ir";
import { hasTrait } from "@ubx/lexer";
import { factsOf, type AttributeFacts } from "@ubx/rules";
import { textIn } from "../project/syntax.ts";
import { declarationOf, subjectOf, type Cursor } from "./cursor.ts";
import type { Frame } from "./frames.ts";

/** Something that can be set in a block or an object: ubx's own, a provider's, or a component's input. */
export interface Field extends Partial<Omit<FieldSpec, "required">> {
  readonly name: string;
  /** Terraform's name, where it differs. */
  readonly alias?: string;
  readonly required?: boolean;
  readonly type?: Type;
  readonly secret?: boolean;
  readonly deprecated?: boolean;
  /** It is a meta-argument, so it is offered after the block's own. */
  readonly meta?: boolean;
  /** Where it is written as a block: the labels that it takes. */
  readonly labels?: readonly string[];
  /** It may be set again. */
  readonly repeats?: boolean;
  /** What it holds, where `type` does not say. */
  readonly inner?: () => readonly Field[];
  /** Where it is among a provider's attributes. */
  readonly place?: SchemaPlace;
}

interface SchemaPlace {
  readonly type: SchemaType;
  readonly path: readonly string[];
}

export const factsAbout = ({ place }: Field): AttributeFacts | undefined => place && factsOf(place.type, place.path);

const specs: Readonly<Record<string, BlockSpec | undefined>> = ownBlocks;
const REPEATED = ["validation", "rule", "assert", "stack", "output", "dynamic"];

export const specOf = (word: string | undefined): BlockSpec | undefined =>
  word !== undefined && Object.hasOwn(specs, word) ? specs[word] : undefined;

function ownFields(spec: BlockSpec | undefined): Field[] {
  const attributes = Object.entries(spec?.attributes ?? {}).map(([name, field]) => ({ name, ...field }));
  return [...attributes, ...Object.entries(spec?.blocks ?? {}).map(([name, block]) => ownBlock(name, block))];
}

function ownBlock(name: string, spec: BlockSpec): Field {
  const { summary, labels = [] } = spec;
  return { name, summary, labels, repeats: REPEATED.includes(name), inner: () => ownFields(spec) };
}

function optionsOf(type: Type | undefined): readonly Type[] {
  const plain = type && awaited(type);
  return !plain ? [] : plain.kind === "union" ? plain.options : [plain];
}

const elementIn = (type: Type | undefined, ...kinds: readonly Type["kind"][]): Type | undefined =>
  optionsOf(type).flatMap((option) => ("element" in option && kinds.includes(option.kind) ? option.element : []))[0];

function objectFields(key: string, schemas: SchemaSource, outer: SchemaPlace | undefined): Field[] {
  return schemas.object(key).fields.map((field) => {
    const { name, terraform, type, required, secret, deprecated, suggestions } = field;
    const element = elementIn(type, "list", "set");
    const isBlock = optionsOf(element ?? type).some(({ kind }) => kind === "named");
    const alias = terraform === name ? undefined : terraform;
    const form = isBlock ? { labels: [], repeats: element !== undefined } : {};
    const place = outer && { type: outer.type, path: [...outer.path, name] };
    return { name, alias, type, required, secret, deprecated, choices: suggestions, place, ...form };
  });
}

export const schemaFields = (type: SchemaType | undefined, schemas: SchemaSource): Field[] =>
  type ? objectFields(type.inputs, schemas, { type, path: [] }) : [];

/** The fields of the object, or of each object, that a field holds. */
export function fieldsInside({ inner, type, place }: Field, schemas: SchemaSource): readonly Field[] {
  if (inner) return inner();
  return optionsOf(elementIn(type, "list", "set") ?? type).flatMap((option): Field[] => {
    if (option.kind === "named") return objectFields(option.name, schemas, place);
    const fields = option.kind === "object" ? option.fields : [];
    return fields.map((field) => ({ name: field.name, type: field.type, required: !field.optional }));
  });
}

export const findIn = (fields: readonly Field[], name: string | undefined): Field | undefined =>
  fields.find((field) => field.name === name) ?? fields.find(({ alias }) => alias !== undefined && alias === name);

function inputField({ name, type, description, sensitive, default: fallback }: Input): Field {
  return { name, type, summary: description, secret: sensitive, required: fallback === undefined && name !== "env" };
}

function inputsOf({ project, home, compilation }: Cursor, directory: string | undefined): Field[] {
  if (directory === undefined) return [];
  const { checked } = directory === home.directory ? compilation : project.analyses.of({ directory });
  return (checked?.program.inputs ?? []).map(inputField);
}

export function schemaTypeOf([keyword, label = ""]: readonly string[], schemas: SchemaSource): SchemaType | undefined {
  if (keyword === "deploy" && label === "helm") return schemas.type("resource", "kubernetes_helm_v3_release");
  if (keyword === "provider") return schemas.type("provider", label);
  return keyword === "unit" || keyword === "data"
    ? schemas.type(keyword === "unit" ? "resource" : "lookup", label)
    : undefined;
}

const textOf = ({ tree }: Cursor, frame: Frame, name: string): string | undefined =>
  tree.word(frame.others.get(name)?.[0]);

function componentArguments(cursor: Cursor, frame: Frame, name: string): Field[] {
  const { project, home, view } = cursor;
  const declared = declarationOf(view, frame.head);
  const source = textOf(cursor, frame, "source") ?? (declared && textIn(declared.body, "source"));
  const isFetched = source?.startsWith("git::");
  const own = inputsOf(
    cursor,
    isFetched ? project.componentDirectory(home, name) : project.layout.localSource(home.directory, source),
  );
  // A Terraform module does not compile by itself, so its inputs are taken from the stack that calls it.
  return own.length > 0 ? own : (project.moduleOf(home, name)?.inputs.map(inputField) ?? []);
}

function topLevelFields(cursor: Cursor, frame: Frame): Field[] {
  const [first] = frame.head;
  const subject = first === "extend" ? subjectOf(frame.head) : frame.head;
  const [keyword, label = ""] = subject;
  const declared =
    keyword === "component"
      ? componentArguments(cursor, frame, label)
      : schemaFields(schemaTypeOf(subject, cursor.schemas), cursor.schemas);
  const meta = (hasTrait(keyword, "resource") ? ownFields(ownBlocks.meta) : []).map((field): Field => {
    return { ...field, meta: true, inner: field.name === "_" ? () => declared : field.inner };
  });
  const own = ownFields(specOf(hasTrait(keyword, "cluster") ? label : keyword));
  const taken = [...own, ...meta].map(({ name }) => name);
  const all = [...own, ...declared.filter(({ name }) => !taken.includes(name)), ...meta];
  // A provider takes what is not set from its environment, and an `extend` from the block that it changes.
  if (first !== "extend" && keyword !== "provider") return all;
  const optional = all.map((field) => ({ ...field, required: false }));
  const choosesEnvironment = first === "extend" && cursor.home.environment === undefined;
  return choosesEnvironment
    ? [...ownFields(ownBlocks.extend).map((field) => ({ ...field, required: true })), ...optional]
    : optional;
}

/** Objects of ubx's own blocks whose keys are the names of something else. */
function borrowedFields(cursor: Cursor, frame: Frame): Field[] | undefined {
  const { home, project, schemas } = cursor;
  const place = `${frame.head[0]}.${frame.key}`;
  const optional = (fields: readonly Field[]): Field[] => fields.map((field) => ({ ...field, required: false }));
  if (place === "test.inputs" || place === "before.inputs") return optional(inputsOf(cursor, home.directory));
  if (place === "stack.inputs") return optional(inputsOf(cursor, project.stackDirectory(home, frame.head[1] ?? "")));
  if (place !== "assert.attributes") return undefined;
  const written = textOf(cursor, frame, "resource") ?? "";
  const last = (parseAddress(written) ?? parseAddress(`unit.${written}`))?.at(-1);
  return optional(schemaFields(schemaTypeOf([last?.keyword ?? "", last?.type ?? ""], schemas), schemas));
}

function nestedFields(cursor: Cursor, outer: readonly Field[], [name, label]: readonly string[]): readonly Field[] {
  const isDynamic = name === "dynamic" && label !== undefined;
  const field = findIn(outer, isDynamic ? label : name);
  const inner = (): readonly Field[] => (field ? fieldsInside(field, cursor.schemas) : []);
  return isDynamic
    ? ownFields(ownBlocks.dynamic).map((own) => (own.name === "content" ? { ...own, inner } : own))
    : inner();
}

export const dynamicField: Field = { ...ownBlock("dynamic", ownBlocks.dynamic), meta: true };

export interface Expected {
  /** What can be set in the innermost block or object. */
  readonly fields: readonly Field[];
  /** What the value at the cursor is for. Inside a list, it has the type of an element. */
  readonly slot: Field | undefined;
}

/** Follows the schema from the top-level block down to the cursor. */
export function expectedAt(cursor: Cursor): Expected {
  let fields: readonly Field[] = [];
  let slot: Field | undefined;
  for (const [depth, frame] of cursor.frames.entries()) {
    const bracket = cursor.tree.kind(frame.opener);
    const mapElement = elementIn(slot?.type, "map");
    if (frame.kind === "block" || frame.kind === "object") {
      if (frame.kind === "object") fields = slot ? fieldsInside(slot, cursor.schemas) : [];
      else fields = depth === 1 ? topLevelFields(cursor, frame) : nestedFields(cursor, fields, frame.head);
      const borrowed = frame.kind === "block" ? borrowedFields(cursor, frame) : undefined;
      slot =
        frame.key === undefined
          ? undefined
          : (findIn(fields, frame.key) ?? (mapElement && { name: frame.key, type: mapElement }));
      if (slot && borrowed) slot = { ...slot, inner: () => borrowed };
    } else if (frame.kind === "list" || frame.kind === "loop") {
      slot = slot && { ...slot, type: bracket === "{" ? mapElement : elementIn(slot.type, "list", "set") };
    } else {
      const passes = frame.kind === "call" ? definitions.get(frame.head[0] ?? "")?.passesThrough : bracket === "(";
      if (!passes && slot?.holds !== "type") slot = undefined;
    }
  }
  return { fields, slot };
}

/** The values that a field is known to take. */
export function choicesOf(field: Field): readonly string[] {
  const { choices = [], type } = field;
  return [
    ...new Set([
      ...choices,
      ...(factsAbout(field)?.values.filter((value) => typeof value === "string") ?? []),
      ...optionsOf(type).flatMap((option) => (option.kind === "string" ? (option.values ?? []) : [])),
    ]),
  ];
}
