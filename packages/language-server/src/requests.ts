import { format } from "@ubx/formatter";
import { parse } from "@ubx/parser";
import {
  CodeActionKind,
  LSPErrorCodes,
  MarkupKind,
  ResponseError,
  type CodeAction,
  type Connection,
  type TextDocumentPositionParams,
  type TextDocuments,
  type TextEdit,
  type WorkspaceEdit,
} from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { complete, resolveCompletion, type Abilities } from "./completion/complete.ts";
import { cursorAt, type Cursor } from "./cursor/cursor.ts";
import { diagnose, published } from "./features/diagnostics.ts";
import { hover } from "./features/hover.ts";
import { definitions, references } from "./features/navigation.ts";
import { outline } from "./features/outline.ts";
import { fixFor } from "./features/quick-fixes.ts";
import { signatureHelp } from "./features/signature-help.ts";
import type { Project } from "./project/project.ts";
import { isSource, rangeIn } from "./project/texts.ts";
import type { Edit } from "./symbols/moves.ts";
import { occurrenceAt } from "./symbols/occurrences.ts";
import { refusalFor, rename } from "./symbols/rename.ts";

export interface EditorSession {
  readonly connection: Connection;
  readonly documents: TextDocuments<TextDocument>;
  readonly project: Project;
  abilities: Abilities;
}

interface Place {
  readonly document: TextDocument;
  readonly file: string;
  readonly offset: number;
}

function placeOf(
  { documents, project }: EditorSession,
  { textDocument, position }: TextDocumentPositionParams,
): Place | undefined {
  const document = documents.get(textDocument.uri);
  const file = document && project.texts.fileOf(document.uri);
  return document && file && isSource(file) ? { document, file, offset: document.offsetAt(position) } : undefined;
}

function workspaceEdit({ texts }: Project, edits: readonly Edit[]): WorkspaceEdit {
  const locate = texts.locator();
  const changes: Record<string, TextEdit[]> = {};
  for (const { span, text } of edits) {
    const { uri, range } = locate(span);
    (changes[uri] ??= []).push({ range, newText: text });
  }
  return { changes };
}

const refused = (reason: string): ResponseError =>
  new ResponseError(LSPErrorCodes.RequestFailed, `Cannot rename: ${reason}.`);

function answerAtCursor(session: EditorSession): void {
  const { connection, project } = session;
  const atCursor =
    <Result>(answer: (cursor: Cursor, document: TextDocument) => Result) =>
    (params: TextDocumentPositionParams): Result | undefined => {
      const place = placeOf(session, params);
      const cursor = place && cursorAt(project, place.file, place.offset);
      return cursor && answer(cursor, place.document);
    };
  connection.onCompletion(atCursor((cursor, document) => complete(cursor, document, session.abilities)));
  connection.onCompletionResolve((item) => resolveCompletion(project, item));
  connection.onSignatureHelp(atCursor(signatureHelp));
  connection.onHover(
    atCursor((cursor, document) => {
      const value = hover(cursor);
      return value
        ? { contents: { kind: MarkupKind.Markdown, value }, range: rangeIn(document, cursor.word) }
        : undefined;
    }),
  );
}

function answerAboutNames(session: EditorSession): void {
  const { connection, project } = session;
  connection.onDefinition((params) => {
    const place = placeOf(session, params);
    return place && definitions(project, place.file, place.offset).map(project.texts.locator());
  });
  connection.onReferences((params) => {
    const place = placeOf(session, params);
    project.layout.forget();
    return (
      place &&
      references(project, place.file, place.offset, params.context.includeDeclaration).map(project.texts.locator())
    );
  });
  connection.onPrepareRename((params) => {
    const place = placeOf(session, params);
    const occurrence = place && occurrenceAt(project, place.file, place.offset);
    if (!occurrence) return null;
    const refusal = refusalFor(project, occurrence.symbol);
    return refusal === undefined ? rangeIn(place.document, occurrence.span) : refused(refusal);
  });
  connection.onRenameRequest((params) => {
    // Not every editor tells of changes on disk, and a rename must miss no file.
    project.forget();
    const place = placeOf(session, params);
    const occurrence = place && occurrenceAt(project, place.file, place.offset);
    if (!occurrence) return null;
    const renaming = rename(project, occurrence, params.newName);
    return "refusal" in renaming ? refused(renaming.refusal) : workspaceEdit(project, renaming.edits);
  });
}

function answerAboutDocuments(session: EditorSession): void {
  const { connection, project, documents } = session;
  connection.onDocumentSymbol(({ textDocument }) => {
    const document = documents.get(textDocument.uri);
    const file = document && project.texts.fileOf(document.uri);
    return document && outline(file ? project.texts.tree(file) : parse(document.getText()).file, document);
  });
  connection.onDocumentFormatting(({ textDocument }) => {
    const document = documents.get(textDocument.uri);
    if (!document) return null;
    const before = document.getText();
    const { text } = format(before);
    return text === before ? [] : [{ range: rangeIn(document, { start: 0, end: before.length }), newText: text }];
  });
  connection.onCodeAction(({ textDocument, range }) => {
    const place = placeOf(session, { textDocument, position: range.start });
    if (!place) return [];
    const end = place.document.offsetAt(range.end);
    const all = diagnose(project, [place.file]).get(place.file) ?? [];
    return all.flatMap((found): CodeAction[] => {
      const fix = found.span.start <= end && place.offset <= found.span.end ? fixFor(project, found) : undefined;
      if (!fix) return [];
      const diagnostics = [published(found, project.texts.locator())];
      return [
        {
          title: fix.title,
          kind: CodeActionKind.QuickFix,
          isPreferred: true,
          diagnostics,
          edit: workspaceEdit(project, [fix]),
        },
      ];
    });
  });
}

/** A handler that throws becomes an error reply, and the server goes on. */
export function answerRequests(session: EditorSession): void {
  answerAtCursor(session);
  answerAboutNames(session);
  answerAboutDocuments(session);
}
