// Finds the repetitions in some bytes. The limits here are those of Go's compress/flate, and a change to any of them
// changes the result of `base64gzip`.

/** Go compresses a zip file's entries at level 5, and all else at 6. */
export type Level = keyof typeof EFFORT;

/** A byte as it is, or a copy of `length` bytes from `distance` bytes back. */
export type Token = number | Match;

export interface Match {
  readonly length: number;
  readonly distance: number;
}

export interface Block {
  readonly tokens: readonly Token[];
  /** What the tokens stand for, unless its start has already left the window. */
  readonly plain: Uint8Array | undefined;
}

const SHORTEST = 4;
const LONGEST = 258;
const FARTHEST = 32_768;
/** The shortest match is taken only from this near. */
const NEAR = 4096;
/** By level: how many earlier positions are tried, and also the length of a match that ends the search. */
const EFFORT = { 5: 32, 6: 128 };
/** A match of this length is taken without a look at the next position. */
const TAKEN_AT_ONCE = 16;
const TOKENS_IN_A_BLOCK = 16_384;
const HASH_BITS = 17;

/** The positions that were passed, chained by the hash of the four bytes at each. */
class History {
  /** Go holds twice `FARTHEST` bytes at a time, and forgets the older half when it nears their end. */
  windowStart = 0;
  readonly #bytes: Buffer;
  readonly #latest = new Int32Array(2 ** HASH_BITS).fill(-1);
  readonly #previous = new Int32Array(FARTHEST);

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
  }

  slideTo(position: number): void {
    const end = this.windowStart + 2 * FARTHEST;
    if (end < this.#bytes.length && end - position < SHORTEST + LONGEST) this.windowStart += FARTHEST;
  }

  add(position: number): void {
    if (position + SHORTEST > this.#bytes.length) return;
    const hash = Math.imul(this.#bytes.readUInt32BE(position), 0x1e35a7bd) >>> (32 - HASH_BITS);
    this.#previous[position % FARTHEST] = this.#latest[hash] ?? -1;
    this.#latest[hash] = position;
  }

  /** The longest match for the position that was added last. Of two that are equally long, the nearer wins. */
  bestMatch(position: number, effort: number): Match | undefined {
    const bytes = this.#bytes;
    const most = Math.min(LONGEST, bytes.length - position);
    if (most < SHORTEST) return undefined;
    const earliest = Math.max(position - FARTHEST, this.windowStart);
    let best: Match | undefined;
    let candidate = position;
    for (let tried = 0; tried < effort && candidate > earliest; tried++) {
      candidate = this.#previous[candidate % FARTHEST] ?? -1;
      if (candidate < earliest) break;
      const toBeat = best?.length ?? SHORTEST - 1;
      if (bytes[candidate + toBeat] !== bytes[position + toBeat]) continue;
      let length = 0;
      while (length < most && bytes[candidate + length] === bytes[position + length]) length++;
      const distance = position - candidate;
      if (length <= toBeat || (length === SHORTEST && distance > NEAR)) continue;
      best = { length, distance };
      if (length >= Math.min(effort, most)) break;
    }
    return best;
  }
}

/** A match is held back for one position, and gives way to a literal byte if a longer one starts there. */
export function* blocksOf(bytes: Buffer, level: Level): Generator<Block> {
  const history = new History(bytes);
  let tokens: Token[] = [];
  let [blockStart, covered] = [0, 0];
  let held: Match | undefined;

  for (let position = 0; covered < bytes.length; position++) {
    history.slideTo(position);
    history.add(position);
    const found = held && held.length >= TAKEN_AT_ONCE ? undefined : history.bestMatch(position, EFFORT[level]);
    if (held && held.length >= (found?.length ?? 0)) {
      tokens.push(held);
      covered += held.length;
      while (position + 1 < covered) history.add(++position);
      held = undefined;
    } else {
      if (covered < position) tokens.push(bytes.readUInt8(covered++));
      held = found;
    }

    if (tokens.length === TOKENS_IN_A_BLOCK || covered === bytes.length) {
      yield { tokens, plain: blockStart < history.windowStart ? undefined : bytes.subarray(blockStart, covered) };
      [tokens, blockStart] = [[], covered];
    }
  }
}
