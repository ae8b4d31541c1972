import { gunzipSync, gzipSync } from "node:zlib";
import { asString } from "../arguments.ts";
import { define } from "../definition.ts";
import { deflateLikeGo } from "../deflate/blocks.ts";
import { EvaluationError } from "../errors.ts";
import { checkTextLength, valueLimits } from "../limits.ts";
import { base64Bytes, utf8Text } from "./bytes.ts";

/** It names no file, no time and no operating system. */
const GZIP_HEADER = "1f8b08000000000000ff";

/** It gives OpenTofu's very bytes, which zlib does not. Other bytes would replace a machine that has them as user data. */
export function base64gzip(value: unknown): string {
  const bytes = Buffer.from(asString(value, "base64gzip: the argument"));
  // The checksum and the size at the end do not depend on the compression.
  const trailer = gzipSync(bytes, { level: 0 }).subarray(-8);
  const compressed = Buffer.concat([Buffer.from(GZIP_HEADER, "hex"), deflateLikeGo(bytes), trailer]);
  checkTextLength(4 * Math.ceil(compressed.length / 3), "base64gzip: the result");
  return compressed.toString("base64");
}

function gunzip(compressed: Buffer): Buffer {
  try {
    return gunzipSync(compressed, { maxOutputLength: valueLimits.textLength });
  } catch (error) {
    if (Object(error).code === "ERR_BUFFER_TOO_LARGE") checkTextLength(Infinity, "base64gunzip: the result");
    throw new EvaluationError("base64gunzip: the decoded bytes are not in gzip's format");
  }
}

export function base64gunzip(value: unknown): string {
  return utf8Text(gunzip(base64Bytes(value, "base64gunzip")), "base64gunzip");
}

export const gzipFunctions = {
  base64gzip: define(base64gzip, { text: "string" }, "string", {
    summary: "The text's UTF-8, compressed with gzip, in Base64.",
  }),
  base64gunzip: define(base64gunzip, { text: "string" }, "string", {
    summary: "Decodes Base64, and then gzip. The bytes must be UTF-8.",
  }),
};
