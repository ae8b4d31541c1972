import path from "node:path";
import { requireWritable, writeWhole } from "@ubx/plugin-sdk/storage";
import type { TofuRun } from "../run/session.ts";
import type { StateFile } from "../state/snapshot.ts";

/** Keeps a backup of `before`, and gives its path. */
export async function replaceState(
  session: TofuRun,
  before: StateFile | undefined,
  after: StateFile,
): Promise<string | undefined> {
  const { stackDir, env } = session.meta;
  const backup = path.join(
    stackDir,
    ".ubx",
    "backups",
    `${env}-${new Date().toISOString().replaceAll(":", "")}.tfstate`,
  );
  requireWritable(backup, "a backup of the state");
  if (before) writeWhole(backup, await session.encrypt(before), { mode: 0o600, overwrite: true });
  await session.writeState(before ? { ...after, lineage: before.lineage, serial: before.serial + 1 } : after);
  return before && backup;
}
