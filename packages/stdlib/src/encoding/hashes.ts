import { createHash } from "node:crypto";
import { asString } from "../arguments.ts";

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
