import { joinSpans, type Span } from "@ubx/diagnostics";
import { isName, Kind, startsLoop } from "@ubx/lexer";
import type { Expression, ForExpr, ObjectEntry } from "../ast/expressions.ts";
import { isRemainder, tokenAt, type Piece } from "../matching/pieces.ts";
import { child, type Tree } from "../matching/shapes.ts";
import { buildExpression } from "./expressions.ts";
import type { Match, Reader } from "./reader.ts";

/** A value may have no more, and the nodes of many more would not fit in memory. */
const MAX_ELEMENTS = 1_000_000;

/** The items between a bracket and its closer. Only the last may be empty: that is a trailing comma. */
function* itemsOf(reader: Reader, opener: number): Generator<Piece> {
  const closer = reader.closer(opener);
  for (let from = opener + 1; from < closer;) {
    const piece = reader.cut(from, closer, "items");
    if (piece.shape !== "" || piece.end < closer) yield piece;
    from = piece.end + 1;
  }
}

function tooManyElements(reader: Reader, span: Span): Expression {
  return reader.exceed(span, `this value has more than ${MAX_ELEMENTS.toLocaleString("en")} elements`);
}

export function readList(reader: Reader, opener: number, span: Span): Expression {
  if (startsLoop(reader.tokens.kinds, opener)) return readFor(reader, "listFor", opener, span);
  const items: Expression[] = [];
  for (const piece of itemsOf(reader, opener)) {
    if (++reader.elements > MAX_ELEMENTS) return tooManyElements(reader, span);
    const match = reader.match("item", piece);
    items.push(match ? buildExpression(reader, match.piece, match.tree) : reader.invalid(piece));
  }
  return { kind: "ListExpr", span, items };
}

export function readCall(reader: Reader, name: number, opener: number, span: Span): Expression {
  const values: Expression[] = [];
  let ellipsis: number | undefined;
  let broken = false;
  for (const piece of itemsOf(reader, opener)) {
    if (++reader.elements > MAX_ELEMENTS) return tooManyElements(reader, span);
    if (ellipsis !== undefined)
      reader.report("syntax", reader.span(ellipsis), "`...` can only follow the last argument");
    const match = reader.match("argument", piece);
    broken ||= !match || ellipsis !== undefined;
    ellipsis = match?.tree.children.length === 2 ? piece.tokens.at(-1) : undefined;
    if (match) values.push(buildExpression(reader, match.piece, child(match.tree, 0)));
  }
  // With an argument unread, even their number is unknown.
  if (broken) return { kind: "InvalidExpr", span };
  return {
    kind: "FunctionCall",
    span,
    name: reader.identifier(name),
    arguments: values,
    spread: ellipsis !== undefined,
  };
}

export function readObject(reader: Reader, opener: number, span: Span): Expression {
  if (startsLoop(reader.tokens.kinds, opener)) return readFor(reader, "objectFor", opener, span);
  const closer = reader.closer(opener);
  const entries: ObjectEntry[] = [];
  let keysKnown = true;
  let afterMistake = false;
  for (let from = opener + 1; from < closer;) {
    const piece = reader.cut(from, closer, "entries");
    const isSpareComma = piece.shape === "" && piece.end < closer && reader.tokens.kinds[from - 1] !== Kind.newline;
    from = piece.end + 1;
    if (piece.shape === "" && !isSpareComma) continue;
    if (++reader.elements > MAX_ELEMENTS) return tooManyElements(reader, span);
    const hasKey = piece.shape[1] === "=" && isName(piece.shape[0]);
    const match = reader.match("entry", piece, afterMistake && isRemainder(piece));
    afterMistake = !match;
    if (match) entries.push(buildEntry(reader, match));
    else if (hasKey && piece.shape.lastIndexOf("=") === 1) entries.push(brokenEntry(reader, piece));
    else keysKnown = false;
  }
  return keysKnown ? { kind: "ObjectExpr", span, entries } : { kind: "InvalidExpr", span };
}

function buildEntry(reader: Reader, { piece, tree }: Match): ObjectEntry {
  const keyTree = child(tree, 0);
  const key =
    keyTree.rule === "bareKey" ? reader.identifier(tokenAt(piece, 0)) : buildExpression(reader, piece, keyTree);
  const value = buildExpression(reader, piece, child(tree, 1));
  return { kind: "ObjectEntry", span: joinSpans(key.span, value.span), key, value };
}

function brokenEntry(reader: Reader, piece: Piece): ObjectEntry {
  const key = reader.identifier(tokenAt(piece, 0));
  const value = reader.invalid(piece, 2);
  return { kind: "ObjectEntry", span: joinSpans(key.span, value.span), key, value };
}

/** The variables and the collection of a tree of the rule `loop`. */
export function buildLoop(
  reader: Reader,
  piece: Piece,
  tree: Tree,
): Pick<ForExpr, "keyVariable" | "valueVariable" | "collection"> {
  const variable = (index: number) => reader.identifier(tokenAt(piece, child(tree, index).first));
  const collection = buildExpression(reader, piece, child(tree, -1));
  if (child(tree, 2).rule !== "name") return { valueVariable: variable(1), collection };
  return { keyVariable: variable(1), valueVariable: variable(2), collection };
}

function readFor(reader: Reader, rule: "listFor" | "objectFor", opener: number, span: Span): Expression {
  const match = reader.match(rule, reader.cut(opener + 1, reader.closer(opener), "none"));
  if (!match) return { kind: "InvalidExpr", span };
  const { piece, tree } = match;
  const last = child(tree, -1);
  return {
    kind: "ForExpr",
    span,
    ...buildLoop(reader, piece, child(tree, 0)),
    ...(rule === "objectFor" && { key: buildExpression(reader, piece, child(tree, 1)) }),
    value: buildExpression(reader, piece, child(tree, rule === "objectFor" ? 3 : 1)),
    group: tree.children.some((part) => part.rule === "ellipsis"),
    ...(last.rule === "filter" && { condition: buildExpression(reader, piece, child(last, 1)) }),
  };
}
