// When the disk fills, Pulumi and OpenTofu both leave a local state file cut short. OpenTofu also does when it is killed.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { EngineError, type Call } from "../engine.ts";
import { filesIn, nearestExisting } from "./disk.ts";

const MIB = 2 ** 20;
const LEAST_ROOM = 8 * MIB;
/** The next version, the backup, the history, and room to grow. */
const COPIES_OF_STATE = 5;

/** Refuses to go on where a run has too little room to write this file, which need not exist yet. */
export function checkRoom(file: string): void {
  const existing = nearestExisting(file);
  const { blocks, bavail, bfree, bsize } = fs.statfsSync(existing);
  const free = (process.getuid?.() === 0 ? bfree : bavail) * bsize;
  const needed = LEAST_ROOM + (existing === file ? COPIES_OF_STATE * fs.statSync(file).size : 0);
  // Some network file systems report no size at all.
  if (blocks === 0 || free >= needed) return;
  throw new EngineError(
    `the disk that holds ${file} is full: it has ${(free / MIB).toFixed(1)} MiB free, and a run needs ${Math.ceil(needed / MIB)}`,
    "free some space, and run the command again",
  );
}

/** Indented JSON shows by its last bytes that it is whole, which spares reading a large state after each step. */
function isWhole(file: string): boolean {
  const descriptor = fs.openSync(file, "r");
  try {
    const tail = Buffer.alloc(3);
    fs.readSync(descriptor, tail, 0, 3, Math.max(0, fs.fstatSync(descriptor).size - 3));
    if (!/\n\}\n?$/.test(tail.toString())) JSON.parse(fs.readFileSync(descriptor, "utf8"));
    return true;
  } catch (error) {
    if (error instanceof SyntaxError) return false;
    throw error;
  } finally {
    fs.closeSync(descriptor);
  }
}

export interface GuardedState {
  /** It holds JSON, and need not exist yet. */
  readonly file: string;
  /** Where its last whole version stands during the run. It is on the same disk, so putting it back takes no room. */
  readonly spareFolder: string;
  /** Whether each version is a new file, renamed into place. Then a link keeps it, which takes no room either. */
  readonly isReplaced: boolean;
}

function keep({ file, isReplaced }: GuardedState, spare: string): "kept" | "cut short" | "not kept" {
  const draft = `${spare}.tmp`;
  try {
    try {
      (isReplaced ? fs.linkSync : fs.copyFileSync)(file, draft);
    } catch {
      // Not every file system has links.
      fs.copyFileSync(file, draft);
    }
    if (!isWhole(draft)) return "cut short";
    fs.renameSync(draft, spare);
    return "kept";
  } catch {
    // There is no state yet, or no room for this version. The one before it stays.
    return "not kept";
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

function watchFile(file: string, onChange: () => void): fs.FSWatcher | undefined {
  try {
    const watcher = fs.watch(path.dirname(file), (_, name) => name === path.basename(file) && onChange());
    return watcher.on("error", () => undefined);
  } catch {
    // Where the system will not watch, the version from before the run is the one that is kept.
    return undefined;
  }
}

/** The whole versions that runs have left beside a file which is rewritten in place, the newest last. */
function sparesOf(file: string): { readonly spare: string; readonly time: number }[] {
  return filesIn(path.dirname(file))
    .filter((name) => name.replace(/\.[\da-f-]{36}\.whole$/, "\0") === `${path.basename(file)}\0`)
    .map((name) => path.join(path.dirname(file), name))
    .map((spare) => ({ spare, time: fs.statSync(spare, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => a.time - b.time);
}

/** A running engine leaves its file cut short for a moment at each write. */
const LONGEST_WRITE_MS = 2000;

/** For a file that is rewritten in place. If a killed run has left it cut short, this puts its last whole version back. */
export async function restoreIfCutShort(file: string, call: Call): Promise<void> {
  const started = Date.now();
  while (fs.existsSync(file) && !isWhole(file)) {
    const { size, mtimeMs } = fs.statSync(file);
    const newest = sparesOf(file).at(-1);
    // The lock of a first run makes an empty file.
    if (!newest && size === 0) return;
    if (Date.now() - Math.min(mtimeMs, started) < LONGEST_WRITE_MS) await delay(20);
    else if (newest) {
      // The lock belongs to the file and not to its name, so the file is not replaced.
      fs.writeFileSync(file, fs.readFileSync(newest.spare));
      const message = `a run stopped while it wrote ${file}, and the last whole version was put back`;
      return call.report({ kind: "diagnostic", severity: "warning", message });
    } else
      throw new EngineError(
        `the state in ${file} is cut short or damaged, and no whole version of it is left`,
        `if ${path.basename(file)}.backup is beside it, that is the state from before the last run: put it in its place. If this was the first apply, delete the file`,
      );
  }
}

/** Runs what writes the state file. If that leaves it cut short, it puts the last whole version back, and throws. */
export async function keepingWhole<Result>(
  state: GuardedState,
  call: Call,
  work: () => Promise<Result>,
): Promise<Result> {
  const { file } = state;
  const spare = path.join(state.spareFolder, `${path.basename(file)}.${randomUUID()}.whole`);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const earlierSpares = state.isReplaced ? [] : sparesOf(file);
  let isKept = keep(state, spare) === "kept";
  let hasWarned = false;
  const watcher = watchFile(file, () => {
    const outcome = keep(state, spare);
    isKept ||= outcome === "kept";
    if (outcome !== "cut short" || !state.isReplaced || hasWarned) return;
    hasWarned = true;
    const message = `${file} cannot be written whole, as when the disk is full. Free some space now: it is being tried again`;
    call.report({ kind: "diagnostic", severity: "warning", message });
  });
  const [ending] = await Promise.allSettled([work()]);
  watcher?.close();

  const said = ending.status === "rejected" && ending.reason instanceof Error ? `${ending.reason.message}\n` : "";
  // A file that is rewritten in place is also cut short for a moment while another run writes it.
  const mayBeDamaged = state.isReplaced || /no space left|quota exceeded|file too large/i.test(said);
  const isCutShort = isKept && fs.existsSync(file) && !isWhole(file);
  if (isCutShort && mayBeDamaged) {
    fs.renameSync(spare, file);
    const message = `${file} could not be written whole, as when the disk is full, and its last whole version was put back`;
    // Nobody reads the error of a run that was told to stop at once.
    if (call.kill.aborted) call.report({ kind: "diagnostic", severity: "warning", message });
    throw new EngineError(
      said + message,
      "free some space, and run `ubx plan`. State may lack this run's last changes: import what the run made and the plan would make again",
    );
  }
  // If the engine was killed as it wrote, `restoreIfCutShort` needs the spare.
  if (!isCutShort) fs.rmSync(spare, { force: true });
  if (ending.status === "rejected") throw ending.reason;
  for (const old of earlierSpares) fs.rmSync(old.spare, { force: true });
  return ending.value;
}
