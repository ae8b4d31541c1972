import type { HuffmanCode } from "./huffman.ts";

/** Collects bits into bytes, from the lowest bit of each. */
export class BitWriter {
  readonly #bytes: number[] = [];
  readonly #chunks: Uint8Array[] = [];
  #waiting = 0;
  #count = 0;

  /** `width` is at most 16. */
  bits(value: number, width: number): void {
    this.#waiting |= value << this.#count;
    for (this.#count += width; this.#count >= 8; this.#count -= 8) {
      this.#bytes.push(this.#waiting & 0xff);
      this.#waiting >>>= 8;
    }
    if (this.#bytes.length >= 65_536) this.#endChunk();
  }

  symbol({ patterns, lengths }: HuffmanCode, symbol: number): void {
    this.bits(patterns[symbol] ?? 0, lengths[symbol] ?? 0);
  }

  /** Fills the current byte with zeros, and then adds whole bytes. */
  aligned(bytes: Uint8Array): void {
    this.bits(0, -this.#count & 7);
    this.#endChunk();
    this.#chunks.push(bytes);
  }

  finish(): Buffer {
    this.aligned(new Uint8Array());
    return Buffer.concat(this.#chunks);
  }

  #endChunk(): void {
    this.#chunks.push(Uint8Array.from(this.#bytes.splice(0)));
  }
}
