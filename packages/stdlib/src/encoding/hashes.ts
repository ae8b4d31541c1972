import { createHash } from "node:crypto";
import { asString } from "../arguments.ts";
import { define } from "../definition.ts";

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
};
