import type { Span } from "@ubx/diagnostics";
import type { Body, File } from "@ubx/parser";
import { SymbolKind, type DocumentSymbol } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { rangeIn } from "../project/texts.ts";
import { labelsOf } from "../symbols/symbol.ts";

const KINDS = new Map<string | undefined, SymbolKind>([
  ["input", SymbolKind.Variable],
  ["local", SymbolKind.Constant],
  ["output", SymbolKind.Property],
  ["unit", SymbolKind.Class],
  ["component", SymbolKind.Module],
  ["provider", SymbolKind.Package],
  ["interface", SymbolKind.Interface],
  ["test", SymbolKind.Function],
  ["policy", SymbolKind.Function],
]);

/** A block is named by its address, and holds its attributes and nested blocks. */
export function outline(tree: File, document: TextDocument): DocumentSymbol[] {
  const symbol = (name: string, kind: SymbolKind, whole: Span, selected: Span, body?: Body): DocumentSymbol => ({
    name,
    kind,
    range: rangeIn(document, whole),
    selectionRange: rangeIn(document, selected),
    children: body?.items.map((item) => {
      if (item.kind === "Attribute") return symbol(item.name.name, SymbolKind.Field, item.span, item.name.span);
      const words = [item.name.name, ...item.labels.map(({ value }) => value)];
      return symbol(words.join(" "), SymbolKind.Struct, item.span, item.name.span, item.body);
    }),
  });
  return tree.blocks.map((block) => {
    const labels = labelsOf(block);
    const selected = "name" in block ? block.name.span : block.header;
    return symbol(labels.join("."), KINDS.get(labels[0]) ?? SymbolKind.Object, block.span, selected, block.body);
  });
}
