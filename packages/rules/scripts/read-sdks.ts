// Writes what the Pulumi SDKs' comments tell: tables/*/sdk.tsv, and Azure's replacement.tsv and id.tsv. It reads provider.tsv.
// Name some packages (`aws gcp`) to write only theirs.
//   --sdks FOLDER  a node_modules folder that has the SDKs; without it, they are installed
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { findField, type SchemaField, type SchemaType } from "@ubx/ir";
import { openRegistry } from "@ubx/schema";
import { PACKAGES } from "../../schema/scripts/providers.ts";
import type { Limits } from "../src/limits/limits.ts";
import { folded } from "../src/limits/near-miss.ts";
import { rowKey } from "../src/limits/tables.ts";
import { providerLimits, type SdkNote } from "../src/provider/tables.ts";
import { azureIds } from "./azure-ids.ts";
import { objectKeyIn } from "./probe/places.ts";
import { fromAzureComments } from "./replacement/azure.ts";
import { resourcesOf, writeReplacements } from "./replacement/tree.ts";
import { readComments, type Comments } from "./sdk-comments.ts";
import { writeRows } from "./write-rows.ts";

const { values: options, positionals: chosen } = parseArgs({
  options: { sdks: { type: "string" } },
  allowPositionals: true,
});
const registry = openRegistry();

/** A list counts as spelt out if the SDK names this share of its values. */
const SPELT_OUT = 0.75;

function wayTo(type: SchemaType, dotted: string): SchemaField[] {
  let key: string | undefined = type.inputs;
  return dotted.split(".").flatMap((name) => {
    const field: SchemaField | undefined = key ? findField(registry.object(key), name) : undefined;
    key = field && objectKeyIn(field.type);
    return field ?? [];
  });
}

function noteOn(
  limits: Limits,
  comment: string,
  { suggestions = [] }: SchemaField,
  fieldNames: ReadonlySet<unknown>,
): SdkNote {
  const { values, max = limits.maxLength } = limits;
  const prose = comment.replace(/\]\([^)]*\)|https?:\S+/g, "");
  if (!values) {
    const numbers = prose.replace(/,(?=\d{3}\b)/g, "").match(/(?<![\w.-])\d+(?![\w-]|\.\d)/g) ?? [];
    const greatest = Math.max(...numbers.map(Number));
    return max !== undefined && greatest > max ? { max: greatest } : {};
  }
  const quoted = Array.from(prose.matchAll(/[`"]([^`"\s]+(?:,? [^`"\s]+){0,2})[`"]/g), ([, word = ""]) => word);
  // The SDK respells what looks like an attribute's name, so `server_auth` is `serverAuth` there, and is no new value.
  const probed = values.map((value) => folded(String(value))).filter(Boolean);
  const words = new Set([...quoted, ...(prose.match(/\w([\w./:-]*\w)?/g) ?? []), ...suggestions].map(folded));
  // Of bare words, only those in capitals with an underscore are sure to be values.
  const named = new Set([...quoted, ...(prose.match(/\b[A-Z\d]+(_[A-Z\d]+)+\b/g) ?? [])]);
  const also = [...named].filter((word) => !probed.includes(folded(word)) && !fieldNames.has(word));
  const isOpen = probed.filter((value) => words.has(value)).length < SPELT_OUT * probed.length;
  return { ...(also.length > 0 && { also }), ...(isOpen && { isOpen }) };
}

function writeNotes(name: string, comments: Comments): void {
  const lookups = registry.names("lookup", name).flatMap((spelling) => registry.type("lookup", spelling) ?? []);
  const rows = new Map<string, Record<string, SdkNote>>();
  for (const type of new Set([...resourcesOf(registry, name), ...lookups])) {
    const fieldNames = new Set(registry.object(type.inputs).fields.map(({ pulumi }) => pulumi));
    const notes = Object.entries(providerLimits(type)?.attributes ?? {}).flatMap(([dotted, limits]) => {
      const way = wayTo(type, dotted);
      const field = way.at(-1);
      const note = field ? noteOn(limits, comments(type, way) ?? "", field, fieldNames) : {};
      return Object.keys(note).length > 0 ? [[dotted, note] as const] : [];
    });
    if (notes.length > 0) rows.set(rowKey(type), Object.fromEntries(notes));
  }
  writeRows(name, "sdk", rows);
}

const scratch = mkdtempSync(path.join(tmpdir(), "ubx-sdks-"));
try {
  for (const info of PACKAGES) {
    if (info.name === "kubernetes" || (chosen.length > 0 && !chosen.includes(info.name))) continue;
    const comments = readComments(info, options.sdks, scratch);
    writeNotes(info.name, comments);
    if (info.name !== "azure") continue;
    writeReplacements(registry, info.name, fromAzureComments(registry, comments));
    const sdk = path.join(options.sdks ?? path.join(scratch, "node_modules"), info.npm.name);
    writeRows(info.name, "id", azureIds(resourcesOf(registry, info.name), sdk));
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
