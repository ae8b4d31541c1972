import { randomUUID } from "node:crypto";
import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { EngineError } from "../engine.ts";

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

/** The path itself, or else the nearest folder above it that exists. */
export function nearestExisting(file: string): string {
  return existsSync(file) ? file : nearestExisting(path.dirname(file));
}

/** Refuses if this user can neither change `file` nor create it. `purpose` goes on from "where ubx keeps". */
export function requireWritable(file: string, purpose: string): void {
  try {
    accessSync(nearestExisting(file), constants.W_OK);
  } catch (error) {
    const isReadOnly = hasCode(error, "EROFS");
    throw new EngineError(
      `${file}, where ubx keeps ${purpose}, cannot be written: ${isReadOnly ? "its file system is read-only" : "permission denied"}`,
      isReadOnly ? "mount it for writing, or work in a copy" : "give this user access to it, or work in a copy",
    );
  }
}
