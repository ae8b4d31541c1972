import { joinSpans, limits, type Span } from "@ubx/diagnostics";
import { isName, Kind } from "@ubx/lexer";
import type { Attribute, Body, BodyItem, Label, NestedBlock } from "../ast/blocks.ts";
import type { Expression } from "../ast/expressions.ts";
import { isRemainder, tokenAt, type Piece } from "../matching/pieces.ts";
import { child } from "../matching/shapes.ts";
import { buildExpression } from "./expressions.ts";
import { stringValue } from "./literals.ts";
import type { Reader } from "./reader.ts";

/** Reads the whole text as statements. Its blocks are not nested in anything, so they count for no level. */
export function readTopLevel(reader: Reader): Body {
  const body = readStatements(reader, 0, reader.tokens.kinds.length, reader.range(0, reader.text.length), 0);
  return reader.tokens.incomplete ? { ...body, incomplete: true } : body;
}

/** `levels` is how much nesting a block among these statements adds. */
function readStatements(reader: Reader, from: number, to: number, span: Span, levels: number): Body {
  const items: BodyItem[] = [];
  let incomplete = false;
  let afterMistake = false;
  while (from < to) {
    const piece = withBrace(reader, reader.cut(from, to, "statements"), to);
    const { shape } = piece;
    from = piece.end + 1;
    if (shape === "") continue;
    const isAttribute = shape[1] === "=" && isName(shape[0]);
    reader.elements = 0;
    if (levels === 0) reader.limitReported = false;
    const match = reader.match("statement", piece, afterMistake && isRemainder(piece));
    afterMistake = !match;
    if (match?.tree.rule === "attribute") {
      items.push(attribute(reader, piece, buildExpression(reader, match.piece, child(match.tree, 1))));
    } else if (match) {
      items.push(readBlock(reader, piece, shape.length - 2, levels));
    } else if (isAttribute) {
      items.push(attribute(reader, piece, reader.invalid(piece, 2)));
      incomplete ||= shape.includes("=", 3) || (shape.includes(Kind.invalid) && reader.isSupplied(to));
    } else {
      const brace = /^[a-gim][a-gims]*(?=\{\})/.exec(shape)?.[0].length;
      if (brace) items.push(readBlock(reader, piece, brace, levels));
      incomplete ||= !/^x*$/.test(shape.slice(brace ? brace + 2 : 0));
    }
  }
  return { kind: "Body", span, items, incomplete };
}

/** Joins a block's header to a `{` that was put on the next line, and reports that. */
function withBrace(reader: Reader, header: Piece, to: number): Piece {
  const { kinds } = reader.tokens;
  const brace = header.end + 1;
  if (brace >= to || kinds[brace] !== "{" || kinds[header.end] !== Kind.newline || !/^is*$/.test(header.shape))
    return header;
  const rest = reader.cut(brace, to, "statements");
  reader.report("syntax", reader.span(header.end - 1), "a block's `{` must be on the same line as its name");
  return { shape: header.shape + rest.shape, tokens: header.tokens.concat(rest.tokens), end: rest.end };
}

function attribute(reader: Reader, piece: Piece, value: Expression): Attribute {
  const name = reader.identifier(tokenAt(piece, 0));
  return { kind: "Attribute", span: joinSpans(name.span, value.span), name, value };
}

/** `brace` is the place of the block's `{` in the shape. */
function readBlock(reader: Reader, piece: Piece, brace: number, levels: number): NestedBlock {
  const name = reader.identifier(tokenAt(piece, 0));
  const labels = piece.tokens.slice(1, brace).map((token) => readLabel(reader, token));
  const opener = tokenAt(piece, brace);
  const closer = reader.closer(opener);
  const span = reader.span(opener, closer);
  let body: Body = { kind: "Body", span, items: [], incomplete: true };
  reader.depth += levels;
  if (reader.depth > limits.nesting) reader.tooDeep(name.span);
  else body = readStatements(reader, opener + 1, closer, span, 1);
  reader.depth -= levels;
  return { kind: "NestedBlock", span: joinSpans(name.span, span), name, labels, body };
}

function readLabel(reader: Reader, token: number): Label {
  const value = reader.tokens.kinds[token] === Kind.string ? stringValue(reader, token) : reader.textOf(token);
  return { kind: "Label", span: reader.span(token), value };
}
