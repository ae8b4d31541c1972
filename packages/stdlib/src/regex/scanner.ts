import { EvaluationError, quote } from "../errors.ts";

/** A position in a pattern. */
export class Scanner {
  readonly #pattern: string;
  readonly #name: string;
  #offset = 0;

  /** `name` is the function that was given the pattern. */
  constructor(pattern: string, name: string) {
    this.#pattern = pattern;
    this.#name = name;
  }

  get done(): boolean {
    return this.#offset >= this.#pattern.length;
  }

  /** What the sticky `token` matches here. */
  peek(token: RegExp): RegExpExecArray | null {
    token.lastIndex = this.#offset;
    return token.exec(this.#pattern);
  }

  /** Like `peek`, and moves past the match. */
  take(token: RegExp): RegExpExecArray | null {
    const match = this.peek(token);
    this.#offset += match?.[0].length ?? 0;
    return match;
  }

  takeCodePoint(): number {
    const codePoint = this.take(/./suy)?.[0].codePointAt(0);
    if (codePoint === undefined) throw this.error("it ends too early");
    return codePoint;
  }

  error(problem: string): EvaluationError {
    const message = `${this.#name}: the pattern is not valid: ${problem}`;
    return new EvaluationError(message, `${message}, near offset ${this.#offset} of ${quote(this.#pattern)}`);
  }
}
