// The tables with which values are checked and renamed at run time. The larger ones get names in lib/shapes.ts.
import { awaited, findField, findNamed, type Type, type TypeOf } from "@ubx/ir";
import type { PulumiField } from "../program/bindings.ts";
import { valueSyntax } from "../expressions/literals.ts";
import type { FileState } from "../program/file-state.ts";
import { camelCase, Names } from "../typescript/names.ts";
import { constant, type Statement } from "../typescript/statements.ts";
import {
  array,
  arrow,
  type Entry,
  identifier,
  keyword,
  member,
  object,
  printFlat,
  string,
  type Syntax,
} from "../typescript/syntax.ts";
import { partTypes } from "../typescript/types.ts";

/**
 * `plain` keeps ubx's spelling. `in` renames for a provider, and `out` renames what it gave back and checks nothing.
 * `stored` restores the nulls that Pulumi left out of a stack's output.
 */
type Purpose = "plain" | "in" | "out" | "stored";

interface Request {
  readonly purpose: Purpose;
  readonly file: FileState;
  /** Whether the code goes into the file of tables itself. */
  readonly internal: boolean;
  readonly wish: string;
}

export class ShapeTables {
  readonly declarations: Statement[] = [];
  readonly #names = Names.ofFile(["Shape"]);
  readonly #byText = new Map<string, string>();
  /** The tables of whole schema objects. One that is still being built has a name only if it is recursive. */
  readonly #bySchema = new Map<string, { name?: string; done: boolean }>();

  declare(wish: string, table: Syntax, reserved?: string): string {
    const text = printFlat(table);
    let name = reserved === undefined ? this.#byText.get(text) : undefined;
    if (name === undefined) {
      name = reserved ?? this.#names.allocate(wish);
      this.#byText.set(text, name);
      this.declarations.push(constant(name, table, { type: "Shape", isExported: true }));
    }
    return name;
  }

  /** Builds a table once. Where it holds itself, `recurs` is true. */
  once(key: string, wish: string, build: () => Syntax): { name: string; recurs: boolean } {
    let entry = this.#bySchema.get(key);
    if (!entry) {
      this.#bySchema.set(key, (entry = { done: false }));
      const table = build();
      Object.assign(entry, { name: this.declare(wish, table, entry.name), done: true });
    }
    return { name: (entry.name ??= this.#names.allocate(wish)), recurs: !entry.done };
  }
}

function reference(name: string, { file, internal }: Request): Syntax {
  return internal ? identifier(name) : member(identifier(file.useGenerated("shapes")), name);
}

function named(table: Syntax, request: Request): Syntax {
  return reference(request.file.shapes.declare(request.wish, table), request);
}

/** The types of the parts of some values. `any` among them means that nothing is known. */
function partsOf(sources: readonly Type[]): Type[] {
  return [...new Set(sources.flatMap((source) => (awaited(source).kind === "null" ? [] : partTypes(source))))];
}

const UNKNOWN: readonly Type[] = [{ kind: "any" }];

/** `sources` are the types of the values that will be converted: the table covers only the fields that they have. */
function shape(type: Type, sources: readonly Type[], request: Request): Syntax {
  const { purpose } = request;
  const lenient = purpose === "out" || purpose === "stored";
  if (purpose === "out" && !findNamed(type)) return string("any");
  const inner = (part: Type, within = request) => shape(part, partsOf(sources), within);
  switch (type.kind) {
    case "pending":
      return shape(type.of, sources, request);
    case "string":
      return type.values && !lenient
        ? named(object([["values", array(type.values.map(string))]]), request)
        : string("string");
    case "number":
    case "int":
    case "bool":
      return string(type.kind);
    case "list":
    case "set":
      return object([[type.kind, inner(type.element)]]);
    case "map": {
      const element = awaited(type.element);
      return object([["map", element.kind === "string" && !element.values ? string("text") : inner(type.element)]]);
    }
    case "tuple":
      return object([["tuple", array(type.elements.map((element) => inner(element)))]]);
    case "union":
      return object([["oneOf", array(type.options.map((option) => shape(option, sources, request)))]]);
    case "object":
      return named(objectTable(type, { ...request, internal: true }), request);
    case "named":
      return purpose === "stored" ? string("any") : schemaShape(type, sources, request);
    default:
      return string("any");
  }
}

function objectTable({ fields }: TypeOf<"object">, request: Request): Syntax {
  const entries = fields.map(({ name, type, optional, default: fallback }): Entry => {
    const settings: Entry[] = [["shape", shape(type, UNKNOWN, { ...request, wish: camelCase(name) })]];
    const plain = awaited(type);
    const dropped = request.purpose === "stored" && (plain.nullable || plain.kind === "null" || plain.kind === "any");
    if (optional || dropped) settings.push(["optional", keyword("true")]);
    if (fallback != null && request.purpose !== "stored") settings.push(["default", valueSyntax(fallback)]);
    return [name, object(settings)];
  });
  return object([["object", object(entries)]]);
}

function schemaShape({ name: key }: TypeOf<"named">, sources: readonly Type[], request: Request): Syntax {
  const { file, purpose } = request;
  const schema = file.objects(key);
  const wish = purpose === "out" ? camelCase(request.wish, "output") : request.wish;
  const within = { ...request, internal: true };
  const row = (field: PulumiField, given: readonly Type[], aliased: boolean): Entry => {
    const settings: Entry[] = [["shape", shape(field.type, given, { ...within, wish: camelCase(field.name) })]];
    if (!field.required || purpose === "out") settings.push(["optional", keyword("true")]);
    const alias = field.terraform ?? field.also;
    if (aliased && alias !== undefined) settings.push(["alias", string(alias)]);
    if (purpose !== "plain" && field.pulumi !== field.name)
      settings.push(["as", string(purpose === "in" ? field.pulumi : field.name)]);
    return [purpose === "out" ? field.pulumi : field.name, object(settings)];
  };
  const table = (rows: readonly Entry[]) =>
    object([
      ["object", object(rows)],
      ["sparse", keyword("true")],
    ]);

  const objects = sources.map(awaited).filter(({ kind }) => kind !== "null");
  if (objects.every((source) => source.kind === "object")) {
    const given = objects.flatMap((source) => source.fields);
    const rows = schema.fields.flatMap((field) => {
      const uses = given.filter(({ name }) => findField(schema, name) === field);
      return uses.length === 0
        ? []
        : [
            row(
              field,
              uses.map(({ type }) => type),
              uses.some(({ name }) => name !== field.name),
            ),
          ];
    });
    return named(table(rows), { ...request, wish });
  }
  const hasAlias = (field: PulumiField) =>
    purpose !== "out" &&
    field.terraform !== field.name &&
    findField(schema, field.terraform ?? field.also ?? "") === field;
  const { name, recurs } = file.shapes.once(`${purpose} ${key}`, wish, () =>
    table(schema.fields.map((field) => row(field, UNKNOWN, hasAlias(field)))),
  );
  return recurs ? arrow("", identifier(name), { closing: false }) : reference(name, request);
}

export function plainShape(type: Type, file: FileState, wish = "value"): Syntax {
  return shape(type, UNKNOWN, { purpose: "plain", file, internal: false, wish });
}

export function inputShape(source: Type, target: Type, file: FileState, wish: string): Syntax {
  return shape(target, [source], { purpose: "in", file, internal: false, wish });
}

export function outputShape(type: Type, file: FileState, wish = "value"): Syntax {
  return shape(type, UNKNOWN, { purpose: "out", file, internal: false, wish });
}

export function storedShape(type: Type, file: FileState, wish: string): Syntax | undefined {
  const syntax = shape(type, UNKNOWN, { purpose: "stored", file, internal: false, wish });
  return syntax.doc === string("any").doc ? undefined : syntax;
}
