import { asString } from "../arguments.ts";
import { define } from "../definition.ts";
import { badValue, EvaluationError } from "../errors.ts";
import { checkTextLength } from "../limits.ts";
import { base64Bytes } from "./bytes.ts";

interface Charset {
  /** It matches a character that cannot be encoded. */
  readonly lacks?: RegExp;
  encode(text: string): Buffer;
  /** Bytes that mean nothing become U+FFFD, or a character that it `lacks`. */
  decode(bytes: Buffer): string;
}

const plain = (name: "utf8" | "latin1", lacks?: RegExp): Charset => ({
  lacks,
  encode: (text) => Buffer.from(text, name),
  decode: (bytes) => bytes.toString(name),
});
const utf16 = (bytes: Buffer, order: "le" | "be", ignoreBOM: boolean): string =>
  new TextDecoder(`utf-16${order}`, { ignoreBOM }).decode(bytes);
const bigEndian = (text: string): Buffer => Buffer.from(text, "utf16le").swap16();

function charsetOf(value: unknown, name: string): Charset {
  switch (asString(value, `${name}: the encoding`).trim().toUpperCase()) {
    case "UTF-8":
      return plain("utf8");
    case "UTF-16LE":
      return { encode: (text) => Buffer.from(text, "utf16le"), decode: (bytes) => utf16(bytes, "le", true) };
    case "UTF-16BE":
      return { encode: bigEndian, decode: (bytes) => utf16(bytes, "be", true) };
    case "UTF-16":
      return {
        encode: (text) => bigEndian(`\ufeff${text}`),
        decode: (bytes) => utf16(bytes, bytes[0] === 0xff && bytes[1] === 0xfe ? "le" : "be", false),
      };
    case "ISO-8859-1":
    case "LATIN1":
      return plain("latin1", /[\u0100-\uffff]/);
    case "US-ASCII":
      return plain("latin1", /[\u0080-\uffff]/);
    default:
      throw badValue(`${name}: the encoding must be UTF-8, UTF-16, UTF-16LE, UTF-16BE, ISO-8859-1 or US-ASCII`, value);
  }
}

export function textencodebase64(value: unknown, encoding: unknown): string {
  const text = asString(value, "textencodebase64: the first argument");
  const { lacks, encode } = charsetOf(encoding, "textencodebase64");
  if (lacks?.test(text))
    throw new EvaluationError("textencodebase64: the text has a character that the encoding lacks");
  const bytes = encode(text);
  checkTextLength(4 * Math.ceil(bytes.length / 3), "textencodebase64: the result");
  return bytes.toString("base64");
}

export function textdecodebase64(value: unknown, encoding: unknown): string {
  const { lacks, decode } = charsetOf(encoding, "textdecodebase64");
  const text = decode(base64Bytes(value, "textdecodebase64"));
  if (text.includes("\ufffd") || lacks?.test(text))
    throw new EvaluationError("textdecodebase64: the decoded bytes are not text in that encoding");
  return text;
}

export const charsetFunctions = {
  textencodebase64: define(textencodebase64, { text: "string", encoding: "string" }, "string", {
    summary: "The text's bytes in an encoding such as `UTF-16LE`, in Base64.",
  }),
  textdecodebase64: define(textdecodebase64, { text: "string", encoding: "string" }, "string", {
    summary: "Decodes Base64, and reads the bytes in that encoding.",
  }),
};
