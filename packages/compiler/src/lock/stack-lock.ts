import path from "node:path";
import { diagnostic } from "@ubx/diagnostics";
import { reportDeadLink } from "../data/skipped-files.ts";
import type { Reader } from "../reading/reader.ts";
import { LOCK_FILE, parseLock, type Lock } from "./lock-file.ts";

/** The lock as one compile sees it. If it cannot be used, that is reported. */
export function loadLock(reader: Reader, root: string): Lock | undefined {
  const file = reader.relative(path.join(root, LOCK_FILE));
  if (!reader.kind(file)) {
    reportDeadLink(reader, file);
    return parseLock(undefined).lock;
  }
  const source = reader.text(file);
  if (!source) return undefined;
  const { lock, problem } = parseLock(source.text);
  const help = "restore it from version control";
  if (!lock) reader.report(diagnostic("invalid-config", { file, start: 0, end: 0 }, problem, { help }));
  return lock;
}
