import { mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import type { Lock, LockResult } from "@ubx/compiler";
import { UserError } from "../exit.ts";

export function usable({ lock, problem }: LockResult): Lock {
  if (!lock) throw new UserError(problem);
  return lock;
}

/** The schemas are written beside their folder and then renamed, so that no check ever reads half of them. */
export function storeWhole<Result>(folder: string, write: (draft: string) => Result): Result {
  mkdirSync(path.dirname(folder), { recursive: true });
  const draft = mkdtempSync(`${folder}.draft-`);
  try {
    const result = write(draft);
    rmSync(folder, { recursive: true, force: true });
    renameSync(draft, folder);
    return result;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

/** What one sync has fetched. */
export type Synced = ({ readonly package: string } | { readonly source: string }) & {
  readonly provider: string;
  readonly version: string;
  readonly resources: number;
  readonly lookups: number;
};
