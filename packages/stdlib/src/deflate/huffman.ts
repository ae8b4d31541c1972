// Huffman codes, as RFC 1951 defines them.

/** By symbol. A symbol that is not in use has the length 0. */
export interface HuffmanCode {
  readonly lengths: readonly number[];
  /** Reversed, because the stream takes a code's highest bit first and everything else's lowest. */
  readonly patterns: readonly number[];
}

interface Coin {
  readonly weight: number;
  readonly isSymbol: boolean;
}

function packagesOf(coins: readonly Coin[]): Coin[] {
  return coins.flatMap(({ weight }, at) => {
    const partner = at % 2 === 0 ? coins[at + 1] : undefined;
    return partner ? [{ weight: weight + partner.weight, isSymbol: false }] : [];
  });
}

/**
 * The best code with no length above `limit`, by the package-merge algorithm. Several codes can be equally good. Go's
 * is the one in which a package goes before a symbol of the same weight, and a lower symbol before a higher one.
 */
export function bestCode(counts: readonly number[], limit: number): HuffmanCode {
  const used = counts.flatMap((weight, symbol) => (weight > 0 ? [{ weight, symbol, isSymbol: true }] : []));
  if (used.length <= 2) return codeWithLengths(counts.map((count) => Math.min(count, 1)));
  used.sort((a, b) => a.weight - b.weight);

  const rows: Coin[][] = [];
  while (rows.length < Math.min(limit, used.length - 1))
    rows.unshift([...packagesOf(rows[0] ?? []), ...used].sort((a, b) => a.weight - b.weight));

  const lengths = counts.map(() => 0);
  let taken = 2 * used.length - 2;
  for (const row of rows) {
    const symbols = row.slice(0, taken).filter(({ isSymbol }) => isSymbol).length;
    for (const { symbol } of used.slice(0, symbols)) lengths[symbol] = (lengths[symbol] ?? 0) + 1;
    taken = 2 * (taken - symbols);
  }
  return codeWithLengths(lengths);
}

/** The lengths alone decide a code: shorter patterns come first, and those of one length are in the symbols' order. */
export function codeWithLengths(lengths: readonly number[]): HuffmanCode {
  const patterns = lengths.map(() => 0);
  for (let length = 1, next = 0; length <= 15; length++, next *= 2) {
    for (let symbol = lengths.indexOf(length); symbol >= 0; symbol = lengths.indexOf(length, symbol + 1))
      patterns[symbol] = reversed(next++, length);
  }
  return { lengths, patterns };
}

function reversed(pattern: number, length: number): number {
  let result = 0;
  for (let bit = 0; bit < length; bit++) result = (result << 1) | ((pattern >> bit) & 1);
  return result;
}

/** How many bits the symbols take, if each occurs as often as `counts` says. */
export function costOf({ lengths }: HuffmanCode, counts: readonly number[]): number {
  return counts.reduce((sum, count, symbol) => sum + count * (lengths[symbol] ?? 0), 0);
}
