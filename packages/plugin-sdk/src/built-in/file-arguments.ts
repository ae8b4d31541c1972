import { createHash } from "node:crypto";
import { NOT_YET_KNOWN } from "../commands/arguments.ts";

export const DEFAULT_MODE = "0644";
export const SECRET_PATH = "path cannot be a secret: it is the file's id, which state holds in clear";

export const sha256 = (content: string | Buffer): string => createHash("sha256").update(content).digest("hex");

/** A mode that is not known gives NaN, which equals no other. */
export const permissionsOf = (mode: unknown): number => (typeof mode === "string" ? parseInt(mode, 8) : NaN);

/** The arguments have no marks of secrecy, and `mode` has its default. */
export function checkFile({ path, content, mode }: Readonly<Record<string, unknown>>): void {
  const fits = (value: unknown, pattern: RegExp): boolean =>
    value === NOT_YET_KNOWN || (typeof value === "string" && pattern.test(value));
  if (!fits(path, /./s)) throw new Error("path must be text that is not empty");
  if (!fits(content, /^/)) throw new Error("content must be text");
  if (!fits(mode, /^0?[0-7]{3,4}$/)) throw new Error('mode must be octal digits, such as "0644"');
}
