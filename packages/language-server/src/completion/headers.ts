import path from "node:path";
import { blockKeywords, blockKinds, isBlockKeyword, keywordsWith } from "@ubx/lexer";
import { CompletionItemKind } from "vscode-languageserver";
import type { Cursor } from "../cursor/cursor.ts";
import { specOf } from "../cursor/fields.ts";
import { addressOf, labelsOf } from "../symbols/symbol.ts";
import { asTexts, NOTHING, type Offer, type Offers } from "./offer.ts";
import { typeOffers } from "./types.ts";

function keywordOffers({ file, tree, word }: Cursor): Offers {
  const isTest = file.endsWith(".test.iac");
  const fits = (keyword: string): boolean =>
    path.basename(file) === "workspace.xcl" ? keyword === "workspace" : isTest === (keyword === "test");
  const standsAlone = /^[ \t]*(\r?\n|$)/.test(tree.text.slice(word.end, word.end + 200));
  const offers = blockKeywords.filter(fits).map((keyword): Offer => {
    const { summary, labels = [], attributes = {} } = specOf(keyword) ?? {};
    // A label with offers of its own starts empty, so that no placeholder filters them.
    const head = labels.map((label, index) => (label === "NAME" ? `"\${${index + 1}:name}"` : `"$${index + 1}"`));
    const required = Object.entries(attributes).filter(([, field]) => field.required);
    const lines = required.map(([name, { holds }], index) => {
      const stop = `$${labels.length + index + 1}`;
      return `${name} = ${holds === "text" ? `"${stop}"` : stop}`;
    });
    const snippet = `${[keyword, ...head].join(" ")} {\n\t${lines.join("\n\t") || "$0"}\n}`;
    const offer = { label: keyword, kind: CompletionItemKind.Keyword, detail: summary };
    return standsAlone ? { ...offer, snippet, leadsOn: labels.length > 1 } : offer;
  });
  return { offers };
}

/** The next label of the declared blocks whose keyword and labels start with `head`. */
export function nextLabels({ view, schemas }: Cursor, head: readonly string[]): string[] {
  const start = `${addressOf(head, schemas)}.`;
  const blocks = [...(view?.declarations ?? [])].filter(([address]) => address.startsWith(start));
  return [...new Set(blocks.flatMap(([, block]) => labelsOf(block)[head.length] ?? []))];
}

/** Outside every block: a keyword, or one of its labels. */
export function headerOffers(cursor: Cursor): Offers {
  const { frame, tree, quoted, schemas } = cursor;
  const [keyword, ...labels] = frame.typed.map((token) => tree.word(token) ?? "");
  if (keyword === undefined) return quoted ? NOTHING : keywordOffers(cursor);
  const texts = (names: readonly string[]): Offers =>
    asTexts(
      names.map((label) => ({ label, kind: CompletionItemKind.EnumMember })),
      quoted,
    );

  if (keyword === "import") return texts(nextLabels(cursor, ["unit", ...labels]));
  if (labels.length > 0) return keyword === "extend" ? texts(nextLabels(cursor, labels)) : NOTHING;
  if (keyword === "unit" || keyword === "data") return typeOffers(cursor, keyword === "unit" ? "resource" : "lookup");
  if (keyword === "extend") return texts(keywordsWith("extendable"));
  if (keyword !== "provider") return texts((isBlockKeyword(keyword) && blockKinds[keyword].types) || []);
  const providers = schemas.packages().filter(({ name }) => schemas.type("provider", name));
  return texts([...new Set(providers.flatMap(({ name, terraform }) => [name, terraform ?? name]))]);
}
