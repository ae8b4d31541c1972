import { createHash } from "node:crypto";

export const digest = (bytes: Buffer, algorithm: string, encoding: "hex" | "base64" = "hex"): string =>
  createHash(algorithm).update(bytes).digest(encoding);

/** What `local` and `archive` tell of a file. They differ in how the names start, and in what they call the SHA-1. */
export function digestsOf(bytes: Buffer, prefix: string, sha1: string): Record<string, string> {
  const id = digest(bytes, "sha1");
  return {
    id,
    [`${prefix}Md5`]: digest(bytes, "md5"),
    [`${prefix}${sha1}`]: id,
    [`${prefix}Sha256`]: digest(bytes, "sha256"),
    [`${prefix}Sha512`]: digest(bytes, "sha512"),
    [`${prefix}Base64sha256`]: digest(bytes, "sha256", "base64"),
    [`${prefix}Base64sha512`]: digest(bytes, "sha512", "base64"),
  };
}
