import { EngineError } from "@ubx/plugin-sdk/engine";
import { UserError } from "./exit.ts";
import type { Palette } from "./terminal/palette.ts";
import { printable } from "./terminal/printable.ts";
import { version } from "./version.ts";

/** The system refused something, as with a full disk or a read-only folder. Node's message names the cause and the path. */
function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && "syscall" in error;
}

const MAKE_ROOM = "free some space, and run the command again";
const NOT_ALLOWED = "give this user access to it, or work in a copy of the project that this user owns";

const systemHelp: Readonly<Record<string, string>> = {
  ENOSPC: `the disk is full: ${MAKE_ROOM}`,
  EDQUOT: `this user's disk quota is used up: ${MAKE_ROOM}`,
  EFBIG: "a file would be larger than the system allows: see `ulimit -f`",
  EACCES: NOT_ALLOWED,
  EROFS: "ubx writes under .ubx/ in the stack's folder, and under UBX_HOME. Both must be writable",
};

/** What to tell the user of whatever was thrown. Only a bug of ours shows a stack. */
export function failureLines(error: unknown, paint: Palette): string[] {
  const lines = (label: string, text: string): string[] =>
    text.split(/\r?\n/).map((line, index) => (index === 0 ? `${label} ` : "") + printable(line));
  const label = paint("red", "error:");
  if (error instanceof UserError || error instanceof EngineError || isSystemError(error)) {
    const advice = isSystemError(error) ? systemHelp[error.code ?? ""] : error.help;
    const help = advice ? lines(`  ${paint("cyan", "help:")}`, advice) : [];
    return [...lines(label, error.message), ...help];
  }
  const bug = `this is a bug in ubx ${version}, not a mistake of yours. Please report it, with what follows.`;
  return lines(label, `${bug}\n${error instanceof Error ? (error.stack ?? error.message) : String(error)}`);
}
