// A tar file, with the bytes that Go's archive/tar writes: USTAR, and a PAX header for a name that does not fit in it.
import path from "node:path";
import type { ZipEntry } from "@ubx/stdlib";

const BLOCK = 512;
const [NAME_SIZE, PREFIX_SIZE] = [100, 155];

interface Header {
  readonly name: string;
  readonly prefix?: string;
  readonly kind: "file" | "folder" | "pax";
  readonly mode: number;
}

const TYPE_FLAGS = { file: "0", folder: "5", pax: "x" };

const octal = (value: number, digits: number): string => value.toString(8).padStart(digits, "0");
const asciiOf = (text: string): string => text.replace(/\P{ASCII}/gu, "");

function record({ name, prefix = "", kind, mode }: Header, bytes: Buffer): Buffer[] {
  const header = Buffer.alloc(BLOCK);
  header.write(name, 0, NAME_SIZE);
  // A name that is cut after a slash would read as a folder's.
  if (name.length > NAME_SIZE && name[NAME_SIZE - 1] === "/") header[NAME_SIZE - 1] = 0;
  const numbers = [octal(mode, 7), octal(0, 7), octal(0, 7), octal(bytes.length, 11), octal(0, 11)];
  header.write(`${numbers.join("\0")}\0${" ".repeat(8)}${TYPE_FLAGS[kind]}`, 100);
  header.write(["ustar", "00"].join("\0"), 257);
  if (kind !== "pax") header.write([octal(0, 7), octal(0, 7), prefix].join("\0"), 329);
  const checksum = header.reduce((sum, byte) => sum + byte, 0);
  header.write(`${octal(checksum, 6)}\0`, 148);
  return [header, bytes, Buffer.alloc(-bytes.length & (BLOCK - 1))];
}

/** The name as USTAR's two fields, if it fits in them. */
function split(name: string): Pick<Header, "name" | "prefix"> | undefined {
  if (asciiOf(name) !== name) return undefined;
  if (name.length <= NAME_SIZE) return { name };
  const slash = name.lastIndexOf("/", Math.min(PREFIX_SIZE, name.length - 2));
  const rest = name.slice(slash + 1);
  return slash > 0 && rest.length <= NAME_SIZE ? { name: rest, prefix: name.slice(0, slash) } : undefined;
}

function paxRecord(name: string): Buffer[] {
  const line = ` path=${name}\n`;
  // The length that starts the line counts its own digits.
  const size = Buffer.byteLength(line);
  const total = size + String(size + String(size).length).length;
  const folderEnd = name.lastIndexOf("/") + 1;
  const label = asciiOf(path.posix.join(name.slice(0, folderEnd), "PaxHeaders.0", name.slice(folderEnd)));
  return record(
    { name: label.slice(0, NAME_SIZE).replace(/\/+$/, ""), kind: "pax", mode: 0 },
    Buffer.from(total + line),
  );
}

export function tar(entries: readonly ZipEntry[]): Buffer {
  const records = entries.flatMap(({ name, bytes, mode = 0 }) => {
    const kind = name.endsWith("/") ? "folder" : "file";
    if (kind === "folder" && bytes.length > 0)
      throw new Error("a name that ends in a slash is a folder, and cannot have content");
    const fields = split(name);
    return [...(fields ? [] : paxRecord(name)), ...record({ name: asciiOf(name), ...fields, kind, mode }, bytes)];
  });
  return Buffer.concat([...records, Buffer.alloc(2 * BLOCK)]);
}
