import { diagnostic, limits, SourceFile, type Code, type Details, type Diagnostic, type Span } from "@ubx/diagnostics";
import { Kind, tokenize, type LexOptions, type Tokens } from "@ubx/lexer";
import type { Comment } from "../ast/blocks.ts";
import type { Identifier, InvalidExpr } from "../ast/expressions.ts";
import { explain } from "../matching/expectations.ts";
import { foldChains, type FoldedPiece } from "../matching/long-chains.ts";
import { cutPiece, tokenAt, type Piece, type Separators } from "../matching/pieces.ts";
import { matchShape, type Mismatch, type StartRule, type Tree } from "../matching/shapes.ts";

/** A shape of more tokens than this has its chains folded. */
const LONG_SHAPE = 64;
/** Even folded, nothing within the limits on steps and nesting comes near this. */
const MAX_SHAPE = 10_000;
/** More would not be read by anyone, and garbage would be slow to refuse. */
const MAX_DIAGNOSTICS = 1000;

/** A piece, and what the grammar made of it. */
export interface Match {
  readonly piece: FoldedPiece;
  readonly tree: Tree;
}

/** One text being parsed: its tokens, the way from tokens to spans, and the mistakes found so far. */
export class Reader {
  readonly text: string;
  readonly tokens: Tokens;
  /** How many levels of nesting surround what is being read. */
  depth = 0;
  readonly #file: string;
  readonly #offset: number;
  readonly #diagnostics: Diagnostic[];
  #limitReported: boolean;

  constructor(text: string, options: LexOptions) {
    this.text = text;
    this.tokens = tokenize(text, options);
    this.#file = options.path ?? "";
    this.#offset = options.offset ?? 0;
    this.#diagnostics = this.tokens.diagnostics.slice(0, MAX_DIAGNOSTICS);
    this.#limitReported = false;
  }

  start(token: number): number {
    return this.tokens.starts[token] ?? this.text.length;
  }

  end(token: number): number {
    return this.tokens.ends[token] ?? this.text.length;
  }

  closer(opener: number): number {
    return this.tokens.partners[opener] ?? opener;
  }

  textOf(token: number): string {
    return this.text.slice(this.start(token), this.end(token));
  }

  /** Whether the lexer supplied this bracket because the text lacks it. */
  isSupplied(token: number): boolean {
    return this.start(token) === this.end(token);
  }

  range(start: number, end: number): Span {
    return { file: this.#file, start: start + this.#offset, end: end + this.#offset };
  }

  /** The span from one token to another, both included. */
  span(first: number, last: number = first): Span {
    return this.range(this.start(first), this.end(last));
  }

  identifier(token: number): Identifier {
    return { kind: "Identifier", span: this.span(token), name: this.textOf(token) };
  }

  /** Stands for the tokens of a piece from a place in its shape on. */
  invalid(piece: Piece, from = 0): InvalidExpr {
    const last = piece.tokens.at(-1) ?? piece.end;
    const span =
      from < piece.tokens.length ? this.span(tokenAt(piece, from), last) : this.range(this.end(last), this.end(last));
    return { kind: "InvalidExpr", span };
  }

  comments(): Comment[] {
    return this.tokens.comments.map(({ start, end }) => ({
      kind: "Comment",
      span: this.range(start, end),
      text: this.text.slice(start, end),
    }));
  }

  cut(from: number, to: number, separators: Separators): Piece {
    return cutPiece(this.tokens, from, to, separators);
  }

  /** Matches a piece. If it does not fit the rule, that is reported, unless it is `quiet` or the lexer has said why. */
  match(rule: StartRule, whole: Piece, quiet = false): Match | undefined {
    const piece = whole.shape.length > LONG_SHAPE ? this.#shorten(whole) : whole;
    if (!piece) return undefined;
    const result = this.isFull() && piece.shape.length > 8 ? undefined : matchShape(rule, piece.shape);
    if (result?.rule !== undefined) return { piece, tree: result };
    if (result && !quiet && !piece.shape.includes(Kind.invalid)) this.#reportMismatch(rule, piece, result);
    return undefined;
  }

  #shorten(whole: Piece): FoldedPiece | undefined {
    const span = this.span(tokenAt(whole, 0));
    // Ohm recurses for each `?`, so it must not see more than it can hold.
    if (whole.shape.split("?", limits.nesting + 2).length > limits.nesting + 1) return void this.tooDeep(span);
    const piece = foldChains(whole);
    if (piece.shape.length <= MAX_SHAPE) return piece;
    return void this.exceed(span, `this has more than ${MAX_SHAPE} parts in a row`);
  }

  #reportMismatch(rule: StartRule, piece: Piece, mismatch: Mismatch): void {
    if (piece.tokens.some((token) => this.isSupplied(token))) return;
    const found = tokenAt(piece, mismatch.position);
    const { message, help } = explain(rule, piece.shape, mismatch, this.#describe(found), this.textOf(found));
    // What is missing at the end of a piece belongs to its last line, and not to that of the closer.
    const shown = found === piece.end ? (piece.tokens.at(-1) ?? found) : found;
    this.report("syntax", this.span(shown), message, { help });
  }

  /** Names a token. Strings are not quoted back, since they may be long, or secret. */
  #describe(token: number): string {
    const kind = this.tokens.kinds[token];
    if (kind === undefined) return "the end of the text";
    if (kind === Kind.newline) return "the end of the line";
    if (kind === Kind.string || kind === Kind.templateOpen) return "a string";
    return `\`${this.textOf(token).slice(0, 40)}\``;
  }

  isFull(): boolean {
    return this.#diagnostics.length >= MAX_DIAGNOSTICS;
  }

  report(code: Code, span: Span, message: string, details?: Details): void {
    if (!this.isFull()) this.#diagnostics.push(diagnostic(code, span, message, details));
  }

  /** Reports a limit. What is past a limit is usually past it in many places, so only the first is reported. */
  exceed(span: Span, message: string): InvalidExpr {
    if (!this.#limitReported) this.report("limit-exceeded", span, message, { help: "move a part of it into a local" });
    this.#limitReported = true;
    return { kind: "InvalidExpr", span };
  }

  tooDeep(span: Span): InvalidExpr {
    return this.exceed(span, `this is nested more than ${limits.nesting} levels deep`);
  }

  /** In the order of the text. A second syntax error on a line is nearly always an echo of the first, and is left out. */
  diagnostics(): Diagnostic[] {
    const source = new SourceFile(this.#file, this.text);
    const lines = new Set<number>();
    const isFirstOnLine = ({ code, span }: Diagnostic): boolean => {
      if (code !== "syntax" || !span) return true;
      const { line } = source.position(span.start - this.#offset);
      return !lines.has(line) && Boolean(lines.add(line));
    };
    return this.#diagnostics.filter(isFirstOnLine).sort((a, b) => (a.span?.start ?? 0) - (b.span?.start ?? 0));
  }
}
