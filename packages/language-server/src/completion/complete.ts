import {
  CompletionItemKind,
  CompletionItemTag,
  InsertTextFormat,
  MarkupKind,
  TextEdit,
  type CompletionItem,
  type CompletionList,
} from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import type { Cursor } from "../cursor/cursor.ts";
import { expectedAt } from "../cursor/fields.ts";
import { describeSchemaType } from "../features/hover.ts";
import type { Project } from "../project/project.ts";
import { rangeIn } from "../project/texts.ts";
import { headerOffers } from "./headers.ts";
import { keyOffers } from "./keys.ts";
import { asTexts, NOTHING, type Offers } from "./offer.ts";
import type { TypeData } from "./types.ts";
import { addressOffers, valueOffers } from "./values.ts";

/** What the editor can do. */
export interface Abilities {
  readonly snippets: boolean;
  /** It has VS Code's command that opens the list again. */
  readonly retrigger: boolean;
}

function offersAt(cursor: Cursor): Offers {
  const { frame, frames, tree, word } = cursor;
  // After a digit, the cursor is in a number.
  if (
    frame.kind === "text" ||
    (!cursor.quoted && /(^|[^\w-])\d+\.?$/.test(tree.text.slice(Math.max(0, word.start - 32), word.start)))
  )
    return NOTHING;
  if (frame.kind === "file") return frame.key === undefined ? headerOffers(cursor) : NOTHING;
  const { fields, slot } = expectedAt(cursor);
  if ((frame.kind !== "block" && frame.kind !== "object") || frame.key !== undefined) return valueOffers(cursor, slot);
  const place = frames.length === 3 ? `${frames[1]?.head[0]}.${frames[1]?.key}` : undefined;
  const isByAddress = place === "test.mocks" || place === "policy.except";
  return isByAddress ? asTexts(addressOffers(cursor), cursor.quoted) : keyOffers(cursor, fields);
}

export function complete(cursor: Cursor, document: TextDocument, abilities: Abilities): CompletionList {
  const { offers, range: replaced = cursor.word, incomplete = false } = offersAt(cursor);
  const range = rangeIn(document, replaced);
  const usable = offers.filter(({ kind }) => abilities.snippets || kind !== CompletionItemKind.Snippet);
  const items = usable
    .toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0))
    .map((offer, index): CompletionItem => {
      const { text = offer.label, snippet, rank: _, deprecated, sigilAt, leadsOn, ...shown } = offer;
      const template = abilities.snippets ? snippet : undefined;
      return {
        ...shown,
        sortText: String(index).padStart(5, "0"),
        textEdit: { range, newText: template ?? text },
        insertTextFormat: template === undefined ? undefined : InsertTextFormat.Snippet,
        tags: deprecated ? [CompletionItemTag.Deprecated] : undefined,
        additionalTextEdits: sigilAt === undefined ? undefined : [TextEdit.insert(document.positionAt(sigilAt), "~")],
        command:
          leadsOn && abilities.retrigger ? { title: "Suggest", command: "editor.action.triggerSuggest" } : undefined,
      };
    });
  return { isIncomplete: incomplete, items };
}

/** A type's schema is read only when the editor shows that one type. */
export function resolveCompletion(project: Project, item: CompletionItem): CompletionItem {
  const data: TypeData | undefined = item.data;
  if (!data) return item;
  const schemas = project.schemasOf(project.layout.homeOf(data.file));
  const type = schemas.type(data.kind, item.label);
  if (!type) return item;
  return {
    ...item,
    detail: type.token,
    documentation: { kind: MarkupKind.Markdown, value: describeSchemaType(type, schemas) },
  };
}
