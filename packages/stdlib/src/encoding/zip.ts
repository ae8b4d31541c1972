// Zip and gzip files, with the very bytes that Go's library gives Terraform's providers. They hold no time, so the same
// content gives the same file on every machine.
import { crc32 } from "node:zlib";
import { deflateLikeGo } from "../deflate/blocks.ts";
import { EvaluationError } from "../errors.ts";

export interface ZipEntry {
  /** A path with forward slashes. One that ends in a slash is a folder, and has no bytes. */
  readonly name: string;
  readonly bytes: Buffer;
  /** Unix permissions, such as 0o644. Without them, whatever unpacks the file chooses. */
  readonly mode?: number | undefined;
}

type Field = readonly [size: 2 | 4 | 8, value: number];

const VERSION = 20;
const MADE_ON_UNIX = 0x300;
const SIZES_FOLLOW = 0x8;
const NAME_IS_UTF8 = 0x800;
const DEFLATED = 8;
/** Go's zero time as an MS-DOS date, which reads as 1 January 2049. */
const NO_DATE = 0x8a21;
const REGULAR_FILE = 0o100000;
const [MOST_16, MOST_32] = [0xffff, 0xffff_ffff];

/** Little-endian numbers, one after another. */
function packed(...fields: readonly Field[]): Buffer {
  return Buffer.concat(
    fields.map(([size, value]) => {
      const bytes = Buffer.alloc(8);
      bytes.writeBigUInt64LE(BigInt(value));
      return bytes.subarray(0, size);
    }),
  );
}

/** An entry as the file holds it at `offset`, and its record in the directory at the file's end. */
function encodeEntry({ name, bytes, mode }: ZipEntry, offset: number): { body: Buffer; record: Buffer } {
  const [path, isFolder] = [Buffer.from(name), name.endsWith("/")];
  if (isFolder && bytes.length > 0)
    throw new EvaluationError("a name that ends in a slash is a folder, and cannot have content");
  if (path.length > MOST_16) throw new EvaluationError(`a name in a zip file cannot be longer than ${MOST_16} bytes`);
  const data = isFolder ? bytes : deflateLikeGo(bytes, { level: 5, flushed: false });
  if (Math.max(bytes.length, offset + data.length) >= MOST_32)
    throw new EvaluationError("a zip file cannot hold 4 GiB or more");

  // Older encodings differ from ASCII at the backslash and the tilde.
  const flags = (isFolder ? 0 : SIZES_FOLLOW) | (/[^ -[\]-}]/.test(name) ? NAME_IS_UTF8 : 0);
  const form = packed(
    [2, VERSION],
    [2, flags],
    [2, isFolder ? 0 : DEFLATED],
    [2, 0],
    [2, mode === undefined ? 0 : NO_DATE],
  );
  const sizes = packed([4, crc32(bytes)], [4, data.length], [4, bytes.length]);
  const lengths = packed([2, path.length], [2, 0]);
  const isReadOnly = mode !== undefined && (mode & 0o200) === 0;
  const attributes = packed([2, Number(isReadOnly)], [2, mode === undefined ? 0 : REGULAR_FILE | (mode & 0o7777)]);
  const maker = packed([4, 0x02014b50], [2, mode === undefined ? VERSION : MADE_ON_UNIX | VERSION]);
  const trailer = isFolder ? [] : [packed([4, 0x08074b50]), sizes];
  return {
    body: Buffer.concat([packed([4, 0x04034b50]), form, Buffer.alloc(sizes.length), lengths, path, data, ...trailer]),
    record: Buffer.concat([maker, form, sizes, lengths, Buffer.alloc(6), attributes, packed([4, offset]), path]),
  };
}

/** Says where the directory lies. A count that does not fit in 16 bits takes the longer records of Zip64. */
function directoryEnd(count: number, size: number, offset: number): Buffer {
  const end = (listed: number, ...place: Field[]): Buffer =>
    packed([4, 0x06054b50], [4, 0], [2, listed], [2, listed], ...place, [2, 0]);
  if (count < MOST_16 && offset < MOST_32) return end(count, [4, size], [4, offset]);
  return Buffer.concat([
    packed([4, 0x06064b50], [8, 44], [2, 45], [2, 45], [8, 0], [8, count], [8, count], [8, size], [8, offset]),
    packed([4, 0x07064b50], [4, 0], [8, offset + size], [4, 1]),
    end(MOST_16, [4, MOST_32], [4, MOST_32]),
  ]);
}

/** The entries stay in the order in which they are given. */
export function zip(entries: Iterable<ZipEntry>): Buffer {
  const bodies: Buffer[] = [];
  const records: Buffer[] = [];
  let offset = 0;
  for (const entry of entries) {
    const { body, record } = encodeEntry(entry, offset);
    bodies.push(body);
    records.push(record);
    offset += body.length;
  }
  const directory = Buffer.concat(records);
  return Buffer.concat([...bodies, directory, directoryEnd(records.length, directory.length, offset)]);
}

/** Unlike `base64gzip`, the providers close the stream without flushing it first, which makes it five bytes shorter. */
export function gzip(bytes: Buffer): Buffer {
  const header = Buffer.from("1f8b08000000000000ff", "hex");
  return Buffer.concat([
    header,
    deflateLikeGo(bytes, { flushed: false }),
    packed([4, crc32(bytes)], [4, bytes.length]),
  ]);
}
