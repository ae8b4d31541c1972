import { readFileSync } from "node:fs";
import { hostname, uptime } from "node:os";
import path from "node:path";
import { EngineError, type StackMeta } from "@ubx/plugin-sdk/engine";
import { commandFor } from "@ubx/plugin-sdk/rules";
import { filesIn } from "@ubx/plugin-sdk/storage";
import * as z from "zod";
import { isAlive } from "../project/layout.ts";
import { SAYS } from "../versions.ts";
import { locksOf, type Folder } from "./backend.ts";

const CLOCK_SLACK_MS = 60_000;

export const holder = z.object({ pid: z.number(), username: z.string(), hostname: z.string(), timestamp: z.string() });
export type Holder = z.infer<typeof holder>;

export function holdersInFolder(folder: Folder, project: string, env: string): Holder[] {
  const directory = locksOf(folder, project, env);
  return filesIn(directory).flatMap((name) => {
    try {
      // Pulumi also counts a lock that was written and not yet renamed.
      return holder.parse(JSON.parse(readFileSync(path.join(directory, name), "utf8")));
    } catch {
      // It is no lock, or is being freed or written at this very moment. Pulumi looks again before it changes anything.
      return [];
    }
  });
}

/** The holders that Pulumi names when it is refused a lock. */
export function holdersInMessage(text: string): Holder[] {
  return [...text.matchAll(SAYS.lockHolder)].map(([, username = "", host = "", pid, timestamp = ""]) => ({
    username,
    hostname: host,
    pid: Number(pid),
    timestamp,
  }));
}

export function livenessOf({ hostname: host, pid, timestamp }: Holder): "running" | "ended" | "elsewhere" {
  if (host !== hostname()) return "elsewhere";
  // After a restart, its number may be another process's.
  const bootedAt = Date.now() - uptime() * 1000;
  return Date.parse(timestamp) > bootedAt - CLOCK_SLACK_MS && isAlive(pid) ? "running" : "ended";
}

export function describeHolder({ username, hostname: host, pid, timestamp }: Holder): string {
  return `${username}@${host} (process ${pid}) since ${timestamp.replace(/\.\d+/, "")}`;
}

export function lockedError(meta: StackMeta, holders: readonly Holder[]): EngineError {
  const states = holders.map(livenessOf);
  const unlock = commandFor(meta, "state unlock");
  const help = states.includes("running")
    ? "that process is still running: wait until it ends"
    : states.includes("elsewhere")
      ? `wait until that run ends. If you are sure that it is dead, run ${unlock}`
      : `that process has ended without freeing the lock: run ${unlock}`;
  return new EngineError(
    `environment "${meta.env}" is locked by ${holders.map(describeHolder).join(", and by ")}`,
    help,
    // Nobody will free the lock of a process that has ended.
    { conflict: states.includes("ended") ? undefined : "locked" },
  );
}
