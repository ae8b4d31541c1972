import { isName, joinsLines, Kind, tokenize, type Tokens } from "@ubx/lexer";
import { parseExpression, type Expression } from "@ubx/parser";

/** Stands for the file, where an opening bracket is asked for. */
export const TOP = -1;

/** A file's tokens, nested by their brackets. A token is its index. Half-typed text has no AST, but it has this. */
export class TokenTree {
  readonly text: string;
  readonly tokens: Tokens;

  constructor(text: string) {
    this.text = text;
    this.tokens = tokenize(text);
  }

  kind(token: number | undefined): string | undefined {
    return token === undefined ? undefined : this.tokens.kinds[token];
  }

  start(token: number): number {
    return this.tokens.starts[token] ?? this.text.length;
  }

  /** For an opening bracket, the end of its closer. */
  end(token: number): number {
    return this.tokens.ends[this.tokens.partners[token] || token] ?? this.text.length;
  }

  /** A name, or a plain string without its quotes. */
  word(token: number | undefined): string | undefined {
    if (token === undefined) return undefined;
    const written = this.text.slice(this.start(token), this.end(token));
    return isName(this.kind(token)) ? written : this.kind(token) === Kind.string ? written.slice(1, -1) : undefined;
  }

  /** The tokens directly inside a bracket. An inner bracket is there as its opener alone. */
  children(opener: number): number[] {
    const { kinds, partners } = this.tokens;
    const last = opener === TOP ? kinds.length : (partners[opener] ?? 0);
    const children: number[] = [];
    for (let token = opener + 1; token < last; token = (partners[token] || token) + 1) children.push(token);
    return children;
  }

  /** The statements of a block, the entries of an object, or the items of a list or a call. Some may be empty. */
  items(opener: number): number[][] {
    const byLine = opener === TOP || this.kind(opener) === "{";
    const items: number[][] = [[]];
    for (const token of this.children(opener)) {
      const kind = this.kind(token);
      const goesOn = !byLine || joinsLines(this.kind(token - 1)) || joinsLines(this.kind(token + 1));
      if (kind === "," || kind === ";" || (kind === Kind.newline && !goesOn)) items.push([]);
      else if (kind !== Kind.newline) items.at(-1)?.push(token);
    }
    return items;
  }

  expression(tokens: readonly number[]): Expression | undefined {
    const [first, last] = [tokens[0], tokens.at(-1)];
    if (first === undefined || last === undefined) return undefined;
    return parseExpression(this.text.slice(this.start(first), this.end(last))).expression;
  }

  /** The opening brackets around an offset, the outermost first. */
  openersAround(offset: number): number[] {
    const { kinds, ends, partners } = this.tokens;
    const openers: number[] = [];
    for (let token = 0; token < kinds.length && (ends[token] ?? 0) <= offset; token++) {
      const closer = partners[token];
      if (closer && this.#reaches(closer, offset)) openers.push(token);
      else if (closer) token = closer;
    }
    return openers;
  }

  /** A closer that the text lacks has no width. What it closes goes on over the blank space that follows. */
  #reaches(closer: number, offset: number): boolean {
    const isSupplied = (token: number): boolean =>
      token < this.tokens.kinds.length && this.start(token) === this.tokens.ends[token];
    if (!isSupplied(closer)) return offset <= this.start(closer);
    let next = closer + 1;
    while (isSupplied(next)) next++;
    if (this.kind(next) !== Kind.newline || this.kind(closer) === ")") return offset <= this.start(next);
    return offset < this.start(next + 1) || next + 1 >= this.tokens.kinds.length;
  }

  /** The last token that starts before an offset, or `TOP`. */
  before(offset: number): number {
    const { starts, ends } = this.tokens;
    let token = this.tokens.kinds.length - 1;
    while (token >= 0 && ((starts[token] ?? 0) >= offset || starts[token] === ends[token])) token--;
    return token;
  }
}
