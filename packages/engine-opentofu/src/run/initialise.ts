// What `tofu init` would do in a working directory. The backend and each provider are set up apart, and at the same time.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { TerraformProvider } from "@ubx/plugin-sdk";
import { lockFileIn, writeLockFile } from "../providers/lock-file.ts";
import { installedIn, installIn } from "../providers/prepare.ts";
import { backendBlock, type Place } from "../state/backend.ts";
import { BACKEND_RECORD } from "../versions.ts";
import type { TofuRun } from "./session.ts";
import { findTofu } from "./tofu.ts";

/** ubx 0.1 left this, beside providers that have the former registry's name. */
const FORMER_STAMP = "ubx-init.json";

async function setUpBackend(session: TofuRun, directory: string, place: Place): Promise<void> {
  const wanted = JSON.stringify([backendBlock(place, directory, session.variables), findTofu(session.variables)]);
  const stamp = path.join(directory, ".terraform", "ubx-backend.json");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  // A kill may have cut OpenTofu's record of the backend short, and it reads that even to replace it.
  for (const file of [stamp, path.join(directory, BACKEND_RECORD), lockFileIn(directory)])
    rmSync(file, { force: true });
  await session.initBackend(place, directory);
  writeFileSync(stamp, wanted);
}

/** It may overwrite `main.tf.json`. */
export async function initialise(
  session: TofuRun,
  directory: string,
  place: Place,
  providers: readonly TerraformProvider[],
): Promise<void> {
  const data = path.join(directory, ".terraform");
  if (existsSync(path.join(data, FORMER_STAMP))) rmSync(data, { recursive: true });
  const present = providers.map((provider) => installedIn(directory, provider, session.variables));
  if (present.includes(undefined)) session.call.report({ kind: "phase", name: "installing providers" });

  const backend = setUpBackend(session, directory, place);
  const installs = providers.map(async (provider, at) => present[at] ?? installIn(directory, provider, session));
  // If one fails, none may still be writing when the directory is unlocked.
  await Promise.allSettled([backend, ...installs]);
  await backend;
  writeLockFile(directory, await Promise.all(installs));
}
