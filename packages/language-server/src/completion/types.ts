import type { SchemaSource } from "@ubx/ir";
import { CompletionItemKind } from "vscode-languageserver";
import type { Cursor } from "../cursor/cursor.ts";
import { asTexts, type Offer, type Offers } from "./offer.ts";

/** There are over ten thousand names. The editor asks again at each letter, so it needs only the best. */
const MOST_TYPES = 100;

/** What `completionItem/resolve` needs to describe a type. */
export interface TypeData {
  readonly file: string;
  readonly kind: "resource" | "lookup";
}

const known = new WeakMap<SchemaSource, Partial<Record<TypeData["kind"], readonly string[]>>>();

/** The shortest first: those are the types that most stacks use. */
export function typeNames(schemas: SchemaSource, kind: TypeData["kind"]): readonly string[] {
  const lists = known.get(schemas) ?? {};
  known.set(schemas, lists);
  return (lists[kind] ??= [...new Set(schemas.packages().flatMap(({ name }) => schemas.names(kind, name)))].sort(
    (a, b) => a.length - b.length || (a < b ? -1 : 1),
  ));
}

/** The names that start with what is typed, then those that hold all its words: `s3_bucket` finds `aws_s3_bucket`. */
export function typeOffers({ tree, schemas, quoted, word, offset, file }: Cursor, kind: TypeData["kind"]): Offers {
  const typed = tree.text.slice((quoted ?? word).start, offset).toLowerCase();
  const parts = typed.split(/[_\s]+/);
  const names = typeNames(schemas, kind);
  const best = names.filter((name) => name.startsWith(typed));
  if (best.length < MOST_TYPES)
    for (const name of names)
      if (!name.startsWith(typed) && parts.every((part) => name.includes(part))) best.push(name);
  const data: TypeData = { file, kind };
  const offers = best.slice(0, MOST_TYPES).map((label): Offer => ({ label, kind: CompletionItemKind.Class, data }));
  return { ...asTexts(offers, quoted), incomplete: true };
}
