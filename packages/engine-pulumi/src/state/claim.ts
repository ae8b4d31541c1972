// Pulumi locks state for each of its commands, and one change may take several: a check, an edit, then the run. When two
// start at the same moment, it may also refuse both. So the runs of one checkout first settle among themselves.
import { rmSync } from "node:fs";
import { hostname } from "node:os";
import path from "node:path";
import { writeWhole } from "@ubx/plugin-sdk/storage";
import * as z from "zod";
import { projectDirectory, readRecord } from "../project/layout.ts";
import type { PulumiRun } from "../run/session.ts";
import { holder, livenessOf, lockedError } from "./locks.ts";

const claim = holder.extend({ version: z.literal(1) });

const claimFile = ({ meta, project }: PulumiRun): string =>
  path.join(projectDirectory(meta.stackDir), "runs", `${project}@${meta.env}.claim`);

/** For `state unlock`: the process number of a killed run may have gone to another, and then its claim looks alive. */
export function dropClaim(session: PulumiRun): void {
  rmSync(claimFile(session), { force: true });
}

/** A claim whose run has ended is simply taken over: whether state is safe to touch is for Pulumi's lock to say. */
export async function claiming<Result>(session: PulumiRun, work: () => Promise<Result>): Promise<Result> {
  session.checkRoom();
  const file = claimFile(session);
  const own: z.infer<typeof claim> = {
    version: 1,
    pid: process.pid,
    username: session.variables.USER ?? session.variables.USERNAME ?? "a user",
    hostname: hostname(),
    timestamp: new Date().toISOString(),
  };
  while (!writeWhole(file, JSON.stringify(own), { mode: 0o644, overwrite: false })) {
    const other = readRecord(file, claim);
    if (other && other.pid !== own.pid && livenessOf(other) === "running") throw lockedError(session.meta, [other]);
    if (other) rmSync(file, { force: true });
  }
  try {
    return await work();
  } finally {
    rmSync(file, { force: true });
  }
}
