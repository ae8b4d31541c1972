import type { TokenList } from "./tokens.ts";

/** A growing list of tokens. Typed arrays keep a file of millions of tokens small. */
export class TokenBuffer {
  /** Lowering it takes tokens back. */
  length = 0;
  #kinds: Uint8Array;
  #starts: Int32Array;
  #ends: Int32Array;

  constructor(capacity: number) {
    this.#kinds = new Uint8Array(capacity + 16);
    this.#starts = new Int32Array(capacity + 16);
    this.#ends = new Int32Array(capacity + 16);
  }

  push(kind: string, start: number, end: number): void {
    if (this.length === this.#kinds.length) this.#grow();
    this.#kinds[this.length] = kind.charCodeAt(0);
    this.#starts[this.length] = start;
    this.#ends[this.length++] = end;
  }

  kind(index: number): string {
    return String.fromCharCode(this.#kinds[index] ?? 0);
  }

  start(index: number): number {
    return this.#starts[index] ?? 0;
  }

  end(index: number): number {
    return this.#ends[index] ?? 0;
  }

  finish(): TokenList {
    return {
      kinds: new TextDecoder().decode(this.#kinds.subarray(0, this.length)),
      starts: this.#starts.subarray(0, this.length),
      ends: this.#ends.subarray(0, this.length),
    };
  }

  #grow(): void {
    const larger = new TokenBuffer(this.length * 2);
    larger.#kinds.set(this.#kinds);
    larger.#starts.set(this.#starts);
    larger.#ends.set(this.#ends);
    [this.#kinds, this.#starts, this.#ends] = [larger.#kinds, larger.#starts, larger.#ends];
  }
}
