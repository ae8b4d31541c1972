// Turns what a source says of each field into a type's row of the replacement table.
import type { SchemaField, SchemaSource, SchemaType } from "@ubx/ir";
import type { ReplacementTree } from "../../src/knowledge/replacement.ts";
import { rowKey } from "../../src/limits/tables.ts";
import { objectKeyIn } from "../probe/places.ts";
import { writeRows } from "../write-rows.ts";

/** "varies" is for a field that forces a replacement only at some values, which leaves all inside it unknown too. */
export type Verdict = "r" | "u" | "varies";

/** What a source says of the last of these fields, which lies inside the others. */
export type Source = (way: readonly SchemaField[]) => Verdict | undefined;

/** Some types hold themselves. */
const DEEPEST = 5;

function treeOf(
  registry: SchemaSource,
  key: string,
  source: Source,
  way: readonly SchemaField[],
): ReplacementTree | undefined {
  const { fields } = registry.object(key);
  const entries = fields.flatMap((field) => {
    const own = source([...way, field]);
    const inner = objectKeyIn(field.type);
    if (own === "varies" || (inner && way.length >= DEEPEST)) return [];
    let tree = inner ? treeOf(registry, inner, source, [...way, field]) : own;
    // Adding or removing the block forces a replacement, although a change inside it does not.
    if (inner && own === "r" && tree === "u")
      tree = Object.fromEntries(registry.object(inner).fields.map(({ name }) => [name, "u"]));
    return tree ? [[field.name, tree] as const] : [];
  });
  const [[, first] = []] = entries;
  const isUniform = entries.length === fields.length && entries.every(([, tree]) => tree === first);
  if (isUniform && typeof first === "string" && way.length > 0) return first;
  return first && Object.fromEntries(entries);
}

export function writeReplacements(
  registry: SchemaSource,
  name: string,
  sources: ReadonlyMap<SchemaType, Source>,
): void {
  const rows = new Map<string, ReplacementTree>();
  let [fields, known] = [0, 0];
  for (const type of resourcesOf(registry, name)) {
    const source = sources.get(type);
    const tree = source && treeOf(registry, type.inputs, source, []);
    if (tree) rows.set(rowKey(type), tree);
    fields += registry.object(type.inputs).fields.length;
    known += Object.keys(tree ?? {}).length;
  }
  writeRows(name, "replacement", rows);
  console.log(`${name}: ${rows.size} types; something is known of ${known} of ${fields} top-level attributes`);
}

export function resourcesOf(registry: SchemaSource, name: string): SchemaType[] {
  return [
    ...new Set(registry.names("resource", name).flatMap((spelling) => registry.type("resource", spelling) ?? [])),
  ];
}
