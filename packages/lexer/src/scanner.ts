import { diagnostic, type Code, type Diagnostic } from "@ubx/diagnostics";
import { TokenBuffer } from "./token-buffer.ts";
import { Kind, type LexOptions, type Range } from "./tokens.ts";

/** A mistake in the text, before it is a diagnostic. */
export interface Problem extends Range {
  readonly message: string;
  readonly help?: string;
  readonly code?: Code;
}

/** After this many mistakes the text is taken to be something other than a program, and the rest is not read. */
const MAX_MISTAKES = 200;

/** What every part of the lexer shares: the text, the place in it, and what has been found. */
export class Scanner {
  readonly options: LexOptions;
  readonly tokens: TokenBuffer;
  readonly comments: Range[] = [];
  readonly diagnostics: Diagnostic[] = [];
  /** The tokens of the braces that are open, outside any string. */
  readonly braces: number[] = [];
  /** While a heredoc is read, this ends where its content does, so that nothing inside can run past it. */
  text: string;
  position: number;
  /** How many strings the position is inside. */
  depth = 0;
  incomplete = false;

  constructor(text: string, options: LexOptions) {
    this.text = text;
    this.options = options;
    this.tokens = new TokenBuffer(text.length >> 2);
    this.position = text.startsWith("\uFEFF") ? 1 : 0;
  }

  /** Makes a token of the text up to `end`, and moves there. */
  take(kind: string, end: number): void {
    this.tokens.push(kind, this.position, end);
    this.position = end;
  }

  isFull(): boolean {
    return this.diagnostics.length >= MAX_MISTAKES;
  }

  report({ start, end, message, help, code = "syntax" }: Problem): void {
    if (this.isFull()) return;
    const { path: file = "", offset = 0 } = this.options;
    this.diagnostics.push(diagnostic(code, { file, start: start + offset, end: end + offset }, message, { help }));
  }

  /** Reports the text up to `end`, and makes an invalid token of it. */
  refuse(end: number, message: string, help?: string): void {
    this.report({ start: this.position, end, message, help });
    this.take(Kind.invalid, end);
  }

  /** Where the line that holds `offset` ends, before its CR or LF. */
  lineEnd(offset: number): number {
    const end = this.text.indexOf("\n", offset);
    if (end < 0) return this.text.length;
    return end > offset && this.text[end - 1] === "\r" ? end - 1 : end;
  }

  /** Where a match of a sticky pattern at `offset` ends, which is `offset` if there is none. */
  matchEnd(pattern: RegExp, offset: number): number {
    pattern.lastIndex = offset;
    return pattern.test(this.text) ? pattern.lastIndex : offset;
  }

  tokenText(index: number): string {
    return this.text.slice(this.tokens.start(index), this.tokens.end(index));
  }
}
