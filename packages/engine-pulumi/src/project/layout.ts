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
  interrupt?: AbortSignal,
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
    interrupt?.throwIfAborted();
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

/**
 * Gives `work` a new folder in `parent`, and removes it afterwards. It first removes those that processes of this machine
 * have left there when they were killed.
 */
export async function inOwnFolder<Result>(parent: string, work: (folder: string) => Promise<Result>): Promise<Result> {
  const host = encodeURIComponent(hostname());
  const remove = (folder: string): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  mkdirSync(parent, { recursive: true });
  for (const name of filesIn(parent)) {
    const [owner, pid] = name.split("@");
    try {
      if (owner === host && !isAlive(Number(pid))) remove(path.join(parent, name));
    } catch {
      // A child of that process may still be writing there. A later run removes what is left.
    }
  }
  const folder = mkdtempSync(path.join(parent, `${host}@${process.pid}@`));
  try {
    return await work(folder);
  } finally {
    remove(folder);
  }
}

/** Gives `work` a private folder under `.ubx/`. */
export async function inRunFolder<Result>(
  stackDir: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const runs = path.join(projectDirectory(stackDir), "runs");
  requireWritable(runs, "the files of a run");
  return inOwnFolder(runs, work);
}
