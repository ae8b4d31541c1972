import { randomUUID } from "node:crypto";
import { chmodSync, existsSync, linkSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

export function hasCode(error: unknown, code: string): boolean {
  return typeof error === "object" && error !== null && "code" in error && error.code === code;
}

/**
 * A reader sees the whole file or none of it. Without `overwrite`, it leaves what is there alone and gives false.
 * write-file-atomic cannot do this job: it ignores a short write, so on a full disk it puts a cut-off file in place and
 * reports success (seen in its versions 6 to 8). It also cannot refuse to overwrite.
 */
export function writeWhole(
  file: string,
  content: string | Uint8Array,
  options: { mode: number; overwrite: boolean },
): boolean {
  const draft = path.join(path.dirname(file), `.ubx-${randomUUID()}.tmp`);
  mkdirSync(path.dirname(file), { recursive: true });
  try {
    writeFileSync(draft, content, { mode: 0o600, flag: "wx" });
    chmodSync(draft, options.mode);
    (options.overwrite ? renameSync : linkSync)(draft, file);
    return true;
  } catch (error) {
    if (hasCode(error, "EEXIST")) return false;
    throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}

export function filesIn(directory: string): string[] {
  return existsSync(directory) ? readdirSync(directory) : [];
}
