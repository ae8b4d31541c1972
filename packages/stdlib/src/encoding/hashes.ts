import { createHash } from "node:crypto";
import { asString } from "../arguments.ts";
import { define } from "../definition.ts";
import { badValue } from "../errors.ts";

export function md5(value: unknown): string {
  return hexDigest("md5", value);
}

export function sha1(value: unknown): string {
  return hexDigest("sha1", value);
}

export function sha256(value: unknown): string {
  return hexDigest("sha256", value);
}

export function sha512(value: unknown): string {
  return hexDigest("sha512", value);
}

export function base64sha256(value: unknown): string {
  return createHash("sha256").update(asString(value, "base64sha256: the argument")).digest("base64");
}

export function base64sha512(value: unknown): string {
  return createHash("sha512").update(asString(value, "base64sha512: the argument")).digest("base64");
}

/** The namespaces that RFC 9562 names differ in one digit. */
const NAMESPACE_DIGITS: Readonly<Record<string, string>> = { dns: "0", url: "1", oid: "2", x500: "4" };

function namespaceBytes(value: unknown): Buffer {
  const text = asString(value, "uuidv5: the namespace");
  if (Object.hasOwn(NAMESPACE_DIGITS, text))
    return Buffer.from(`6ba7b81${NAMESPACE_DIGITS[text]}9dad11d180b400c04fd430c8`, "hex");
  const uuid = text.replace(/^urn:uuid:(.{36})$|^\{(.{36})\}$/i, "$1$2");
  if (/^([\da-f]{32}|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})$/i.test(uuid))
    return Buffer.from(uuid.replaceAll("-", ""), "hex");
  throw badValue("uuidv5: the namespace must be dns, url, oid, x500 or a UUID", value);
}

export function uuidv5(namespace: unknown, name: unknown): string {
  const bytes = createHash("sha1")
    .update(namespaceBytes(namespace))
    .update(asString(name, "uuidv5: the name"))
    .digest();
  bytes.writeUInt8((bytes.readUInt8(6) & 0x0f) | 0x50, 6);
  bytes.writeUInt8((bytes.readUInt8(8) & 0x3f) | 0x80, 8);
  return bytes.toString("hex", 0, 16).replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

function hexDigest(algorithm: string, value: unknown): string {
  const string = asString(value, `${algorithm}: the argument`);
  return createHash(algorithm).update(string).digest("hex");
}

export const hashFunctions = {
  md5: define(md5, { text: "string" }, "string", { summary: "The MD5 digest, in hexadecimal." }),
  sha1: define(sha1, { text: "string" }, "string", { summary: "The SHA-1 digest, in hexadecimal." }),
  sha256: define(sha256, { text: "string" }, "string", { summary: "The SHA-256 digest, in hexadecimal." }),
  sha512: define(sha512, { text: "string" }, "string", { summary: "The SHA-512 digest, in hexadecimal." }),
  base64sha256: define(base64sha256, { text: "string" }, "string", { summary: "The SHA-256 digest, in Base64." }),
  base64sha512: define(base64sha512, { text: "string" }, "string", { summary: "The SHA-512 digest, in Base64." }),
  uuidv5: define(uuidv5, { namespace: "string", name: "string" }, "string", {
    summary: "The UUID of a name within `dns`, `url`, `oid`, `x500` or another UUID.",
  }),
};
