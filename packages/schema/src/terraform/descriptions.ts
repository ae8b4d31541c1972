// What a Terraform provider says of its types. It is kept beside its synced package.
import path from "node:path";
import type { SchemaType } from "@ubx/ir";
import type { Descriptions, FieldDescriptions } from "../extract/descriptions.ts";
import { typeKey } from "../storage/format.ts";
import { Table, writeTable } from "../storage/table.ts";
import type { JsonBlock, ProviderSchema } from "./provider-json.ts";

const FILE = "descriptions.tsv";

/** By the dotted path of an attribute. The type's own is under the empty path. */
type Texts = Readonly<Record<string, string>>;

const firstParagraph = (text: string): string => (text.trim().split(/\n\s*\n/)[0] ?? "").replace(/\s+/g, " ");

function* textsIn(
  { description, attributes = {}, block_types: blocks = {} }: JsonBlock,
  at: string,
): Generator<[string, string]> {
  if (description) yield [at, firstParagraph(description)];
  for (const [name, attribute] of Object.entries(attributes))
    yield* textsIn({ ...attribute.nested_type, description: attribute.description }, `${at}.${name}`);
  for (const [name, { block }] of Object.entries(blocks)) yield* textsIn(block, `${at}.${name}`);
}

export function writeDescriptions(folder: string, name: string, schema: ProviderSchema): void {
  const kinds = [
    ["provider", schema.provider ? { [name]: schema.provider } : {}],
    ["resource", schema.resource_schemas ?? {}],
    ["lookup", schema.data_source_schemas ?? {}],
  ] as const;
  const rows = kinds.flatMap(([kind, types]) =>
    Object.entries(types).map(([type, { block }]): [string, Texts] => [
      typeKey(kind, type),
      Object.fromEntries(textsIn(block, "")),
    ]),
  );
  writeTable(path.join(folder, FILE), new Map(rows));
}

/** The fields go by Terraform's names. */
export function providerDescriptions(folder: string, { kind, terraform = "" }: SchemaType): Descriptions {
  const texts = new Map(Object.entries(new Table<Texts>(path.join(folder, FILE)).get(typeKey(kind, terraform)) ?? {}));
  const within =
    (at: string): FieldDescriptions =>
    (name) => ({ text: texts.get(`${at}.${name}`) ?? "", fields: within(`${at}.${name}`) });
  return { text: texts.get("") ?? "", inputs: within(""), outputs: within(""), binding: "terraform" };
}
