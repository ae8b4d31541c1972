// What lies where in a stack's `.ubx/`.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { hostname } from "node:os";
import path from "node:path";
import { EngineError } from "@ubx/plugin-sdk/engine";
import { filesIn, hasCode, requireWritable } from "@ubx/plugin-sdk/storage";
import lockfile from "proper-lockfile";
import type { ZodType } from "zod";

export const projectDirectory = (stackDir: string): string => path.join(stackDir, ".ubx");

/** Nothing if the file is not there. */
export function readRecord<Shape>(file: string, shape: ZodType<Shape>): Shape | undefined {
  if (!existsSync(file)) return undefined;
  const text = readFileSync(file, "utf8");
  try {
    return shape.parse(JSON.parse(text));
  } catch {
    throw new EngineError(`${file} is damaged, or was written by a newer ubx`, "restore it, upgrade ubx, or delete it");
  }
}

export function isAlive(pid: number): boolean {
  try {
    // A container often has nothing that reaps orphans, and there a process that was killed keeps its number.
    return (
      process.kill(pid, 0) &&
      !(existsSync("/proc/self") && /\) Z [^)]*$/.test(readFileSync(`/proc/${pid}/stat`, "utf8")))
    );
  } catch (error) {
    return hasCode(error, "EPERM");
  }
}

/** Waits until no other ubx does the job called `name` in this directory, and then does it. */
export async function exclusively<Result>(
  directory: string,
  name: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  requireWritable(directory, "the generated program and its packages");
  mkdirSync(directory, { recursive: true });
  const target = path.join(directory, name);
  for (;;) {
    // Losing the lock is harmless, because the next run makes the files that it guards again.
    const release = await lockfile
      .lock(target, { realpath: false, onCompromised: () => undefined })
      .catch((error: unknown) => {
        if (!hasCode(error, "ELOCKED")) throw error;
      });
    if (release) {
      try {
        return await work();
      } finally {
        await release().catch(() => undefined);
      }
    }
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

const runsOf = (stackDir: string): string => path.join(projectDirectory(stackDir), "runs");
const host = (): string => encodeURIComponent(hostname());

/** The folders of the runs on this machine, and whether each one's process lives. */
export function runFolders(stackDir: string): { readonly folder: string; readonly alive: boolean }[] {
  return filesIn(runsOf(stackDir)).flatMap((name) => {
    const [owner, pid] = name.split("@");
    return owner === host() ? [{ folder: path.join(runsOf(stackDir), name), alive: isAlive(Number(pid)) }] : [];
  });
}

/** Gives `work` a private folder under `.ubx/`, from which Node finds the installed packages, and removes it afterwards. */
export async function inRunFolder<Result>(
  stackDir: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const remove = (folder: string): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  requireWritable(runsOf(stackDir), "the files of a run");
  mkdirSync(runsOf(stackDir), { recursive: true });
  for (const run of runFolders(stackDir)) if (!run.alive) remove(run.folder);
  const folder = mkdtempSync(path.join(runsOf(stackDir), `${host()}@${process.pid}@`));
  try {
    return await work(folder);
  } finally {
    remove(folder);
  }
}
