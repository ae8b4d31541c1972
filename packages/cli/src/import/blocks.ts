// The source that adopts an object.
import { freeName, quote, quoteKey } from "@ubx/convert/internal";
import { format } from "@ubx/formatter";
import { findField, isList, isMap, type SchemaSlice, type Type, type Value } from "@ubx/ir";
import type { FoundObject } from "@ubx/plugin-sdk/engine";

export interface Subject {
  /** As the user has spelled it. */
  readonly type: string;
  readonly name: string;
  readonly id: string;
  /** A provider block's address. */
  readonly provider?: string;
}

/** What the stack knows. */
export interface Surroundings {
  readonly objects: SchemaSlice["objects"];
  /** The key of the type's inputs among `objects`. */
  readonly inputs: string;
  readonly takenInputs: readonly string[];
}

type Path = FoundObject["secrets"][number];

const LONGEST_LINE = 80;

/** A terminal would act on these characters, and a reviewer would not see them. */
const escaped = (literal: string): string =>
  literal.replace(/[\u007f-\u009f\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff]/g, (character) => {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });

function typeText(type: Type | undefined): string {
  if (type && "element" in type) return `${type.kind === "map" ? "map" : "list"}(${typeText(type.element)})`;
  if (type?.kind === "int") return "number";
  return type?.kind === "string" || type?.kind === "number" || type?.kind === "bool" ? type.kind : "any";
}

/** The `unit` block with these lines, and its `import` block. */
export function adoptingBlocks({ type, name, id, provider }: Subject, lines: readonly string[] = []): string {
  const body = [...(provider === undefined ? [] : [`provider = ${provider}`]), ...lines];
  const labels = `${quote(type)} ${quote(name)}`;
  const unit = body.length > 0 ? `{\n${body.join("\n")}\n}` : "{}";
  return `unit ${labels} ${unit}\n\nimport ${labels} {\nid = ${escaped(quote(id))}\n}\n`;
}

/** Formatted blocks, and the names of the inputs that stand for secrets. */
export function sourceFor(
  subject: Subject,
  found: FoundObject,
  { objects, inputs, takenInputs }: Surroundings,
): { readonly text: string; readonly secretInputs: readonly string[] } {
  const fields = objects[inputs]?.fields ?? [];
  // A provider often cannot read a secret back.
  const unread = fields.filter(({ name, required, secret }) => required && secret && !(name in found.attributes));
  const attributes = { ...found.attributes, ...Object.fromEntries(unread.map(({ name }) => [name, null])) };
  const secrets = new Set([...found.secrets, ...unread.map(({ name }) => [name])].map((path) => JSON.stringify(path)));
  const declared = new Map<string, string>();

  function typeAt(type: Type | undefined, key: string | number): Type | undefined {
    if (type?.kind === "named") return findField(objects[type.name] ?? { fields: [] }, String(key))?.type;
    return type && "element" in type ? type.element : undefined;
  }

  function secretInput(path: Path, type: Type | undefined): string {
    const wanted = [subject.name, ...path].join("_").replace(/\W+/g, "_");
    const name = freeName(wanted, (one) => takenInputs.includes(one) || declared.has(one));
    declared.set(name, `input "${name}" {\ntype = ${typeText(type)}\nsensitive = true\n}\n`);
    return `input.${name}`;
  }

  function entries(object: Readonly<Record<string, Value>>, path: Path, type: Type | undefined): string[] {
    return Object.entries(object).map(
      ([key, value]) => `${escaped(quoteKey(key))} = ${expression(value, [...path, key], typeAt(type, key))}`,
    );
  }

  function expression(value: Value, path: Path, type: Type | undefined): string {
    if (secrets.has(JSON.stringify(path))) return secretInput(path, type);
    if (isMap(value)) return Object.keys(value).length > 0 ? `{\n${entries(value, path, type).join("\n")}\n}` : "{}";
    if (!isList(value)) return typeof value === "string" ? escaped(quote(value)) : JSON.stringify(value);
    const items = value.map((item, at) => expression(item, [...path, at], typeAt(type, at)));
    const line = `[${items.join(", ")}]`;
    return line.length > LONGEST_LINE || line.includes("\n") ? `[\n${items.join(",\n")},\n]` : line;
  }

  const lines = entries(attributes, [], { kind: "named", name: inputs });
  const [short, long] = [lines.filter((line) => !line.includes("\n")), lines.filter((line) => line.includes("\n"))];
  const paragraphs = [...(short.length > 0 ? [short.join("\n")] : []), ...long];
  const blocks = adoptingBlocks(subject, paragraphs.length > 0 ? [paragraphs.join("\n\n")] : []);
  return { text: format([...declared.values(), blocks].join("\n")).text, secretInputs: [...declared.keys()] };
}
