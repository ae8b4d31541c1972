import { checkTextLength } from "../limits.ts";

/** Collects text piece by piece in little memory, and refuses the piece that takes it past the limit. */
export class TextBuilder {
  readonly #subject: string;
  #joined = "";
  #pieces: string[] = [];
  #length = 0;

  constructor(subject: string) {
    this.#subject = subject;
  }

  add(piece: string): void {
    this.#length += piece.length;
    checkTextLength(this.#length, this.#subject);
    if (this.#pieces.push(piece) < 4096) return;
    this.#joined = this.toString();
    this.#pieces = [];
  }

  /** Adds `escape(string)` a slice at a time, because escaping can multiply its length. */
  addEscaped(string: string, escape: (slice: string) => string): void {
    for (let start = 0, end = 0; start < string.length; start = end) {
      end = characterBoundary(string, start + 65_536);
      this.add(escape(string.slice(start, end)));
    }
  }

  toString(): string {
    return this.#joined + this.#pieces.join("");
  }
}

/** `offset`, or the next one if that would cut a surrogate pair. */
export function characterBoundary(string: string, offset: number): number {
  return (string.codePointAt(offset - 1) ?? 0) > 0xffff ? offset + 1 : offset;
}
