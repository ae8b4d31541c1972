import { isUtf8 } from "node:buffer";
import { asString } from "../arguments.ts";
import { define } from "../definition.ts";
import { badValue, EvaluationError } from "../errors.ts";
import { checkTextLength } from "../limits.ts";
import { TextBuilder } from "../strings/builder.ts";

export function base64encode(value: unknown): string {
  const string = asString(value, "base64encode: the argument");
  checkTextLength(4 * Math.ceil(Buffer.byteLength(string) / 3), "base64encode: the result");
  return Buffer.from(string).toString("base64");
}

/** The standard alphabet, with its padding. Line breaks are skipped. */
export function base64decode(value: unknown): string {
  return utf8Text(base64Bytes(value, "base64decode"), "base64decode");
}

/** `name` is the function's, whose first argument `value` is. */
export function base64Bytes(value: unknown, name: string): Buffer {
  const encoded = asString(value, `${name}: the argument`).replace(/[\r\n]/g, "");
  const wellFormed = encoded.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(encoded);
  if (!wellFormed) throw badValue(`${name}: the text is not valid Base64`, value);
  return Buffer.from(encoded, "base64");
}

export function utf8Text(bytes: Buffer, name: string): string {
  if (!isUtf8(bytes)) throw new EvaluationError(`${name}: the decoded bytes are not UTF-8 text`);
  return bytes.toString();
}

/** For a query string: a space becomes `+`, and only letters, digits and `-_.~` stay as they are. */
export function urlencode(value: unknown): string {
  const encoded = new TextBuilder("urlencode: the result");
  encoded.addEscaped(asString(value, "urlencode: the argument"), (slice) =>
    new URLSearchParams([["", slice]]).toString().slice(1).replaceAll("*", "%2A").replaceAll("%7E", "~"),
  );
  return encoded.toString();
}

export function urldecode(value: unknown): string {
  const encoded = asString(value, "urldecode: the argument");
  try {
    return decodeURIComponent(encoded.replaceAll("+", " "));
  } catch {
    throw badValue("urldecode: each % needs two hexadecimal digits, and the bytes must be UTF-8", value);
  }
}

export const byteFunctions = {
  base64encode: define(base64encode, { text: "string" }, "string", { summary: "The text's UTF-8 in Base64." }),
  base64decode: define(base64decode, { text: "string" }, "string", {
    summary: "Decodes Base64. The bytes must be UTF-8.",
  }),
  urlencode: define(urlencode, { text: "string" }, "string", { summary: "The text escaped for a URL's query." }),
  urldecode: define(urldecode, { text: "string" }, "string", { summary: "The reverse of `urlencode`." }),
};
