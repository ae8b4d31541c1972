import type { BlockSpec } from "@ubx/checker";
import { diagnostic, nearest, type Reporter, type Span } from "@ubx/diagnostics";
import { childNodes, type Attribute, type Body, type Expression, type NestedBlock, type Node } from "@ubx/parser";
import type { Reader } from "../reading/reader.ts";
import { DataError, type Datum, type Entry } from "./datum.ts";
import { fromLiteral } from "./from-literal.ts";

export interface BodyShape<Name extends string> {
  /** For messages: `a test`. */
  readonly owner: string;
  readonly spec: BlockSpec<Name>;
}

export interface Text {
  readonly value: string;
  readonly span: Span;
}

/** The fields of a block that is read before any stack is checked: a workspace or a test. Mistakes are reported. */
export class Fields<Name extends string> {
  readonly #reader: Reader;
  readonly #attributes = new Map<string, Attribute>();
  readonly #blocks: NestedBlock[] = [];

  constructor(reader: Reader, body: Body, shape: BodyShape<Name>) {
    this.#reader = reader;
    for (const item of body.items) {
      if (!fits(item, shape, reader.report)) continue;
      const { name, span } = item.name;
      if (item.kind === "NestedBlock") this.#blocks.push(item);
      else if (!this.#attributes.has(name)) this.#attributes.set(name, item);
      else reader.report(diagnostic("duplicate-attribute", span, `"${name}" is set twice`));
    }
  }

  blocks(name: string): readonly NestedBlock[] {
    return this.#blocks.filter((block) => block.name.name === name);
  }

  expression(name: Name): Expression | undefined {
    return this.#attributes.get(name)?.value;
  }

  text(name: Name): Text | undefined {
    const datum = this.#literal(name);
    return datum && (textOf(datum) ?? this.#wrong(name, datum, "a string"));
  }

  texts(name: Name): readonly Text[] | undefined {
    const datum = this.#literal(name);
    if (!datum) return undefined;
    const items = datum.kind === "list" ? datum.items.map(textOf) : [undefined];
    return items.every((item) => item !== undefined) ? items : this.#wrong(name, datum, "a list of strings");
  }

  bool(name: Name): boolean | undefined {
    const expression = this.expression(name);
    if (expression?.kind === "BoolLiteral") return expression.value;
    const datum = this.#literal(name);
    return datum && this.#wrong(name, datum, "true or false");
  }

  entries(name: Name): readonly Entry[] | undefined {
    const datum = this.#literal(name);
    return datum && (datum.kind === "map" ? datum.entries : this.#wrong(name, datum, "an object"));
  }

  #literal(name: Name): Datum | undefined {
    const expression = this.expression(name);
    const source = expression && this.#reader.source(expression.span.file);
    if (!source || isBroken(expression)) return undefined;
    try {
      return fromLiteral(expression, source);
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      this.#reader.report(diagnostic("invalid-block", error.span, `in "${name}", ${error.message}`));
      return undefined;
    }
  }

  #wrong(name: Name, { span }: Datum, expected: string): undefined {
    this.#reader.report(diagnostic("type-mismatch", span, `"${name}" must be ${expected}`));
  }
}

/** Its syntax error is already reported. */
function isBroken(node: Node): boolean {
  return node.kind === "InvalidExpr" || childNodes(node).some(isBroken);
}

function textOf(datum: Datum): Text | undefined {
  return datum.kind === "scalar" && datum.quoted ? { value: datum.text, span: datum.span } : undefined;
}

function fits(item: Attribute | NestedBlock, shape: BodyShape<string>, report: Reporter): boolean {
  const { name, span } = item.name;
  const { owner, spec } = shape;
  const [attributes, blocks] = [Object.keys(spec.attributes), spec.blocks ?? {}];
  const refuse = (message: string, help?: string): false => {
    report(diagnostic("invalid-block", span, message, { help }));
    return false;
  };
  if (attributes.includes(name))
    return item.kind === "Attribute" || refuse(`"${name}" is an attribute, not a block`, `write ${name} = ...`);
  if (Object.hasOwn(blocks, name)) {
    const labels = blocks[name]?.labels?.length ?? 0;
    if (item.kind === "NestedBlock" && item.labels.length === labels) return true;
    return refuse(`"${name}" is a block, written ${name} ${labels > 0 ? '"NAME" ' : ""}{ ... }`);
  }
  const known = [...attributes, ...Object.keys(blocks)];
  return refuse(`${owner} has no field "${name}"`, suggestion(name, known) ?? `its fields are ${known.join(", ")}`);
}

/** Help that names the nearest candidate, if one is near. */
export function suggestion(word: string, candidates: Iterable<string>): string | undefined {
  const meant = nearest(word, candidates);
  return meant === undefined ? undefined : `did you mean "${meant}"?`;
}
