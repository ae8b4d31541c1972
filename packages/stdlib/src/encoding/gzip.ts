import { gunzipSync } from "node:zlib";
import { define } from "../definition.ts";
import { EvaluationError } from "../errors.ts";
import { checkTextLength, valueLimits } from "../limits.ts";
import { base64Bytes, utf8Text } from "./bytes.ts";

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
  base64gunzip: define(base64gunzip, { text: "string" }, "string", {
    summary: "Decodes Base64, and then gzip. The bytes must be UTF-8.",
  }),
};
