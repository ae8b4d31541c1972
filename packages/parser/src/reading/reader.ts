import { diagnostic, limits, type Code, type Details, type Diagnostic, type Span } from "@ubx/diagnostics";
import { Kind, tokenize, type LexOptions, type Tokens } from "@ubx/lexer";
import type { Comment } from "../ast/blocks.ts";
import type { Identifier, InvalidExpr } from "../ast/expressions.ts";
import { explain } from "../matching/expectations.ts";
import { foldChains, type FoldedPiece } from "../matching/long-chains.ts";
import { cutPiece, tokenAt, type Piece, type Separators } from "../matching/pieces.ts";
import { matchShape, type Mismatch, type StartRule, type Tree } from "../matching/shapes.ts";
import { withoutEchoes } from "./echoes.ts";

/** A shape of more tokens than this has its chains folded. */
const LONG_SHAPE = 64;
/** Even folded, nothing within the limits on steps and nesting comes near this. */
const MAX_SHAPE = 10_000;
/** For each code. More would not be read by anyone, and garbage would be slow to refuse. */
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
  /** How many items, entries and arguments the current statement has had. */
  elements = 0;
  /** What is past a limit is usually past it in many places, so each top-level block reports only the first. */
  limitReported = false;
  readonly #file: string;
  readonly #offset: number;
  readonly #diagnostics: Diagnostic[];
  readonly #counts = new Map<Code, number>();

  constructor(text: string, options: LexOptions) {
    this.text = text;
    this.tokens = tokenize(text, options);
    this.#file = options.path ?? "";
    this.#offset = options.offset ?? 0;
    this.#diagnostics = this.tokens.diagnostics.slice();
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
    const result = this.isFull("syntax") ? undefined : matchShape(rule, piece.shape);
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
    return void this.exceed(
      span,
      "this has too many steps, prefixes or labels in a row: a reference may have 256 steps",
    );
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

  isFull(code: Code): boolean {
    return (this.#counts.get(code) ?? 0) >= MAX_DIAGNOSTICS;
  }

  report(code: Code, span: Span, message: string, details?: Details): void {
    if (this.isFull(code)) return;
    this.#counts.set(code, (this.#counts.get(code) ?? 0) + 1);
    this.#diagnostics.push(diagnostic(code, span, message, details));
  }

  exceed(span: Span, message: string): InvalidExpr {
    if (!this.limitReported) this.report("limit-exceeded", span, message, { help: "move a part of it into a local" });
    this.limitReported = true;
    return { kind: "InvalidExpr", span };
  }

  tooDeep(span: Span): InvalidExpr {
    return this.exceed(span, `this is nested more than ${limits.nesting} levels deep`);
  }

  diagnostics(): Diagnostic[] {
    return withoutEchoes(this.#diagnostics, this.text, this.#offset);
  }
}
