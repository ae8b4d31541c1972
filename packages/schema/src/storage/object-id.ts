import { createHash } from "node:crypto";

/** An id comes from the content, so that equal objects share a line and a new version changes few lines. */
export const idOf = (text: string): string => createHash("sha256").update(text).digest("base64url").slice(0, 8);
