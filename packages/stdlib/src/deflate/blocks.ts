// Writes the blocks of a DEFLATE stream (RFC 1951), each in the form that Go's compress/flate chooses.
import { BitWriter } from "./bits.ts";
import { bestCode, codeWithLengths, costOf, type HuffmanCode } from "./huffman.ts";
import { type Block, blocksOf, type Level, type Token } from "./matches.ts";

/** A symbol of one of the alphabets, and the plain bits that follow it. */
interface Item {
  readonly alphabet: "literals" | "distances" | "lengths";
  readonly symbol: number;
  readonly extra: number;
  readonly width: number;
}

type Codes = Readonly<Record<"literals" | "distances", HuffmanCode>>;

const END_OF_BLOCK = 256;
const MOST_STORED = 65_535;
/** The order in which a header gives the code for the code lengths. */
const HEADER_ORDER: readonly number[] = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

const repeated = <Element>(element: Element, count: number): Element[] => Array<Element>(count).fill(element);
const bare = (alphabet: Item["alphabet"], symbol: number): Item => ({ alphabet, symbol, extra: 0, width: 0 });
const extraBits = (items: readonly Item[]): number => items.reduce((sum, { width }) => sum + width, 0);

/** Lengths and distances are grouped alike: a symbol tells the highest bit and the next `kept`, and the rest follow it. */
function grouped(alphabet: Item["alphabet"], firstSymbol: number, value: number, kept: number): Item {
  const width = Math.max(0, 31 - Math.clz32(value) - kept);
  return { alphabet, symbol: firstSymbol + (width << kept) + (value >> width), extra: value % 2 ** width, width };
}

function itemsOf(token: Token): Item[] {
  if (typeof token === "number") return [bare("literals", token)];
  const length = token.length === 258 ? bare("literals", 285) : grouped("literals", 257, token.length - 3, 2);
  return [length, grouped("distances", 0, token.distance - 1, 1)];
}

/** By symbol, up to the highest that occurs. */
function countsOf(items: readonly Item[], alphabet: Item["alphabet"]): number[] {
  const counts: number[] = [];
  for (const item of items) if (item.alphabet === alphabet) counts[item.symbol] = (counts[item.symbol] ?? 0) + 1;
  return Array.from(counts, (count) => count ?? 0);
}

/** Code lengths, with symbol 16 for a repeat of the one before, and 17 and 18 for runs of zeros. */
function withRuns(lengths: readonly number[]): Item[] {
  const items: Item[] = [];
  for (let at = 0; at < lengths.length;) {
    const length = lengths[at] ?? 0;
    const most = length === 0 ? 138 : lengths[at - 1] === length ? 6 : 1;
    let run = 1;
    while (run < most && lengths[at + run] === length) run++;
    if (run < 3) items.push(...repeated(bare("lengths", length), run));
    else if (length > 0) items.push({ alphabet: "lengths", symbol: 16, extra: run - 3, width: 2 });
    else if (run < 11) items.push({ alphabet: "lengths", symbol: 17, extra: run - 3, width: 3 });
    else items.push({ alphabet: "lengths", symbol: 18, extra: run - 11, width: 7 });
    at += run;
  }
  return items;
}

/** A way to encode a block's items. */
interface Encoding {
  readonly codes: Codes;
  readonly headerSize: number;
  writeHeader(out: BitWriter): void;
}

function fixedEncoding(): Encoding {
  const literals = codeWithLengths([...repeated(8, 144), ...repeated(9, 112), ...repeated(7, 24), ...repeated(8, 8)]);
  const codes = { literals, distances: codeWithLengths(repeated(5, 30)) };
  return { codes, headerSize: 3, writeHeader: (out) => out.bits(0b010, 3) };
}

function dynamicEncoding(literals: readonly number[], distances: readonly number[]): Encoding {
  const codes = { literals: bestCode(literals, 15), distances: bestCode(distances, 15) };
  const items = withRuns([...codes.literals.lengths, ...codes.distances.lengths]);
  const counts = countsOf(items, "lengths");
  const code = bestCode(counts, 7);
  const listed = HEADER_ORDER.map((symbol) => code.lengths[symbol] ?? 0);
  while (listed.length > 4 && listed[listed.length - 1] === 0) listed.pop();
  return {
    codes,
    headerSize: 17 + 3 * listed.length + costOf(code, counts) + extraBits(items),
    writeHeader(out) {
      out.bits(0b100, 3);
      out.bits(literals.length - 257, 5);
      out.bits(distances.length - 1, 5);
      out.bits(listed.length - 4, 4);
      for (const length of listed) out.bits(length, 3);
      for (const item of items) writeItem(out, code, item);
    },
  };
}

function writeItem(out: BitWriter, code: HuffmanCode, { symbol, extra, width }: Item): void {
  out.symbol(code, symbol);
  out.bits(extra, width);
}

function writeStored(out: BitWriter, plain: Uint8Array, { isLast } = { isLast: false }): void {
  out.bits(Number(isLast), 3);
  const size = [plain.length, plain.length >> 8];
  out.aligned(Uint8Array.from([...size, ...size.map((byte) => ~byte)]));
  out.aligned(plain);
}

/** It takes the smallest form. Of equal sizes, the fixed codes go before the block's own, and both before storing. */
function writeBlock(out: BitWriter, { tokens, plain }: Block): void {
  const items = [...tokens.flatMap(itemsOf), bare("literals", END_OF_BLOCK)];
  const [literals, distances] = [countsOf(items, "literals"), countsOf(items, "distances")];
  // A header must describe at least one distance, and Go counts that one in each size.
  if (distances.length === 0) distances.push(1);
  const sizeOf = ({ codes, headerSize }: Encoding): number =>
    headerSize + costOf(codes.literals, literals) + costOf(codes.distances, distances) + extraBits(items);

  const [fixed, dynamic] = [fixedEncoding(), dynamicEncoding(literals, distances)];
  const best = sizeOf(dynamic) < sizeOf(fixed) ? dynamic : fixed;
  if (plain && plain.length <= MOST_STORED && 8 * (plain.length + 5) < sizeOf(best)) return writeStored(out, plain);
  best.writeHeader(out);
  for (const item of items) writeItem(out, best.codes[item.alphabet === "distances" ? "distances" : "literals"], item);
}

/** What Go writes when it is given the bytes, flushed and closed. Each of the last two adds an empty block. */
export function deflateLikeGo(
  bytes: Buffer,
  { level = 6, flushed = true }: { level?: Level; flushed?: boolean } = {},
): Buffer {
  const out = new BitWriter();
  for (const block of blocksOf(bytes, level)) writeBlock(out, block);
  if (flushed) writeStored(out, new Uint8Array());
  writeStored(out, new Uint8Array(), { isLast: true });
  return out.finish();
}
