import path from "node:path";
import { allSignatures, formatCall, secretBackends } from "@ubx/checker";
import { awaited } from "@ubx/ir";
import { isBlockWith } from "@ubx/parser";
import { CompletionItemKind } from "vscode-languageserver";
import { subjectOf, targetOf, type Cursor } from "../cursor/cursor.ts";
import { choicesOf, factsAbout, schemaFields, schemaTypeOf, type Field } from "../cursor/fields.ts";
import { labelsOf } from "../symbols/symbol.ts";
import { describeField } from "./keys.ts";
import { asTexts, type Offer, type Offers } from "./offer.ts";
import { rootOffers, stepOffers } from "./references.ts";
import { typeOffers } from "./types.ts";

const words = (labels: readonly string[], kind: CompletionItemKind, rank = 0): Offer[] =>
  labels.map((label) => ({ label, kind, rank }));

function functionOffers({ tree, word }: Cursor): Offer[] {
  return [...allSignatures()].map(([label, signature]) => ({
    label,
    kind: CompletionItemKind.Function,
    detail: formatCall(label, signature),
    documentation: signature.summary,
    snippet: tree.text[word.end] === "(" ? undefined : `${label}($1)`,
    rank: 3,
  }));
}

function typeWords(): Offer[] {
  const kind = CompletionItemKind.TypeParameter;
  return [
    ...words(["string", "number", "int", "bool", "any"], kind),
    ...["list", "set", "map", "optional"].map((label) => ({ label, kind, snippet: `${label}($1)` })),
    { label: "object", kind, snippet: "object({ $1 })" },
  ];
}

function attributeOffers({ schemas }: Cursor, head: readonly string[]): Offer[] {
  const fields = schemaFields(schemaTypeOf(head, schemas), schemas);
  return fields.map((field) => ({ label: field.name, kind: CompletionItemKind.Field, detail: describeField(field) }));
}

/** In a policy's rule, bare names are the attributes of its type. */
function ruleAttributes(cursor: Cursor): Offer[] {
  const [, policy, rule] = cursor.frames;
  if (policy?.head[0] !== "policy" || (rule?.key !== "condition" && rule?.key !== "when")) return [];
  const lookups = rule.others.get("data");
  const [first = 0] = lookups ?? rule.others.get("resource") ?? [];
  return attributeOffers(cursor, [
    lookups ? "data" : "unit",
    cursor.tree.word(first) ?? cursor.tree.word(first + 1) ?? "",
  ]);
}

/** The addresses of the stack's resources, for a test or a waiver. */
export function addressOffers({ view }: Cursor): Offer[] {
  const blocks = [...(view?.declarations ?? [])].filter(([, block]) => isBlockWith(block, "resource"));
  return blocks.map(([, block]) => ({ label: labelsOf(block).join("."), kind: CompletionItemKind.Reference }));
}

function directoryOffers({ project, home }: Cursor): Offer[] {
  const sources = project.layout.sourcesAround(home.directory);
  const directories = new Set(sources.map((file) => project.layout.homeOf(file).directory));
  const ways = [...directories].map((directory) => path.relative(home.directory, directory).replaceAll(path.sep, "/"));
  const spelt = ways.filter((way) => way !== "").map((way) => (way.startsWith("..") ? way : `./${way}`));
  return words(spelt, CompletionItemKind.Folder);
}

/** The texts that are known to fit here. */
function textOffers(cursor: Cursor, slot: Field | undefined): Offer[] {
  const { frame, frames, tree, view } = cursor;
  const place = `${frames.findLast(({ kind }) => kind === "block")?.head[0]}.${slot?.name}`;
  const isBackend =
    frame.kind === "call" && frame.head[0] === "secret" && cursor.word.start <= tree.end(frame.opener + 1);
  if (isBackend) return words(secretBackends, CompletionItemKind.EnumMember);
  if (place === "assert.resource") return addressOffers(cursor);
  if (place === "component.source" || place === "remote.source" || place === "stack.path")
    return directoryOffers(cursor);
  if (place === "stack.depends_on") return words(view?.siblings ?? [], CompletionItemKind.Module);
  return words(slot ? choicesOf(slot) : [], CompletionItemKind.EnumMember);
}

/** Where an expression goes. `slot` is what it is for, if that is known. */
export function valueOffers(cursor: Cursor, slot: Field | undefined): Offers {
  const { quoted, frames, frame, tree } = cursor;
  const holds = slot?.holds;
  if (holds === "resource") return typeOffers(cursor, slot?.name === "data" ? "lookup" : "resource");
  if (holds === "type") return { offers: typeWords() };
  if (holds === "paths") return { offers: attributeOffers(cursor, subjectOf(frames[1]?.head ?? [])) };
  const texts = asTexts(textOffers(cursor, slot), quoted);
  if (quoted) return texts.offers.length > 0 ? texts : { offers: ruleAttributes(cursor) };

  const isAddress = holds === "address" || holds === "addresses";
  const target = targetOf(cursor);
  if (target) return { offers: stepOffers(cursor, target.expression, target.start, isAddress) };
  const roots = rootOffers(cursor, isAddress);
  if (isAddress || /[~@]/.test(tree.kind(frame.typed.at(-1)) ?? "")) return { offers: roots };
  const wantsBool = holds === "bool" || (slot?.type && awaited(slot.type).kind === "bool");
  const numbers = (slot && factsAbout(slot)?.values.filter((value) => typeof value === "number")) ?? [];
  const constants = [
    ...words(numbers.map(String), CompletionItemKind.EnumMember),
    ...words(["true", "false"], CompletionItemKind.Constant, wantsBool ? 0 : 4),
    ...words(["null"], CompletionItemKind.Constant, 4),
  ];
  return { offers: [...texts.offers, ...ruleAttributes(cursor), ...constants, ...roots, ...functionOffers(cursor)] };
}
