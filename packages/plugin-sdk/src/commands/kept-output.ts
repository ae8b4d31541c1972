/** State holds `stdout`, and is read and written whole by every run. */
const MOST_BYTES = 1024 * 1024;

export const CUT_NOTICE = "(stdout is larger than 1 MiB, so only its last 1 MiB is kept)";

const continuesCharacter = (byte: number): boolean => byte >> 6 === 0b10;

/** The end of a program's standard output. */
export class KeptOutput {
  #chunks: Buffer[] = [];
  #held = 0;
  #total = 0;

  add(chunk: Buffer): void {
    this.#chunks.push(chunk);
    this.#held += chunk.length;
    this.#total += chunk.length;
    if (this.#held > 2 * MOST_BYTES) [this.#chunks, this.#held] = [[this.#bytes], MOST_BYTES];
  }

  get isCut(): boolean {
    return this.#total > MOST_BYTES;
  }

  get text(): string {
    const bytes = this.#bytes;
    const start = this.isCut ? bytes.findIndex((byte) => !continuesCharacter(byte)) : 0;
    return bytes.toString("utf8", Math.max(start, 0));
  }

  get #bytes(): Buffer {
    return Buffer.concat(this.#chunks).subarray(-MOST_BYTES);
  }
}
