// A folder with one subfolder for each set of npm packages. A set appears whole, by a rename, and never changes after that.
import { createHash } from "node:crypto";
import { chmodSync, copyFileSync, existsSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { EngineError } from "@ubx/plugin-sdk/engine";
import { hasCode, writeWhole } from "@ubx/plugin-sdk/storage";
import { execa } from "execa";
import * as z from "zod";
import type { Surroundings } from "../run/surroundings.ts";
import { exclusively, inOwnFolder, readRecord } from "./layout.ts";

/** npm's version or range, by package name. */
export type Packages = Readonly<Record<string, string>>;

export const NPM_SETTINGS = ".npmrc";

const listing = z.object({ version: z.literal(1), packages: z.record(z.string(), z.string()) });

export const readListing = (file: string): Packages | undefined => readRecord(file, listing)?.packages;

export function writeListing(file: string, packages: Packages): void {
  writeWhole(file, JSON.stringify({ version: 1, packages }), { mode: 0o644, overwrite: true });
}

/** It lies within node_modules, so that deleting that folder deletes it too. */
const receiptIn = (directory: string): string => path.join(directory, "node_modules", ".ubx-installed.json");

/** What ubx has installed into this directory's `node_modules`. */
export const installedIn = (directory: string): Packages | undefined => readListing(receiptIn(directory));

const specifiersOf = (packages: Packages): string[] =>
  Object.entries(packages)
    .map(([name, version]) => `${name}@${version}`)
    .sort();

/** Where the set is, or will be. A package may have a binary for one platform, and a home may be mounted on several. */
export function folderOf(store: string, packages: Packages): string {
  const identity = JSON.stringify([process.platform, process.arch, specifiersOf(packages)]);
  return path.join(store, createHash("sha256").update(identity).digest("hex").slice(0, 16));
}

async function npmInstall(
  prefix: string,
  packages: Packages,
  cwd: string,
  { variables, call }: Surroundings,
): Promise<void> {
  const specifiers = specifiersOf(packages);
  const flags = ["--no-save", "--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund", "--include=dev"];
  const npm = await execa("npm", ["install", "--prefix", prefix, ...flags, "--loglevel=error", "--", ...specifiers], {
    cwd,
    env: variables,
    extendEnv: false,
    stdin: "ignore",
    cancelSignal: call.interrupt,
    reject: false,
  });
  if (!npm.failed) return;
  call.interrupt.throwIfAborted();
  if (hasCode(npm, "ENOENT"))
    throw new EngineError("npm is not on PATH", "install Node.js with npm, and run the command again");
  throw new EngineError(
    `npm could not install ${specifiers.join(", ")}:\n${npm.stderr.split("\n").slice(0, 12).join("\n")}`,
    "nothing was deployed, and state is untouched. Check the network and npm's registry, and run the command again",
  );
}

/**
 * Installs the set unless the store has it, and gives its folder. `project` is where a relative `file:` version starts
 * from, and its `.npmrc` holds for the install.
 */
export async function install(
  store: string,
  packages: Packages,
  project: string,
  surroundings: Surroundings,
): Promise<string> {
  const folder = folderOf(store, packages);
  if (installedIn(folder)) return folder;

  // The draft lies beside the set, so that the relative links which npm makes survive the rename.
  async function fill(draft: string): Promise<void> {
    const settings = path.join(project, NPM_SETTINGS);
    if (existsSync(settings)) copyFileSync(settings, path.join(draft, NPM_SETTINGS));
    await npmInstall(draft, packages, project, surroundings);
    rmSync(path.join(draft, NPM_SETTINGS), { force: true });
    writeListing(receiptIn(draft), packages);
    // A run that was suspended has lost its lock, and another may be running on the set by now.
    if (installedIn(folder)) return;
    // A draft is private, and an image's home may be filled by one user and read by another.
    chmodSync(draft, 0o755);
    rmSync(folder, { recursive: true, force: true });
    renameSync(draft, folder);
  }

  surroundings.call.report({ kind: "phase", name: "installing packages" });
  const work = async (): Promise<void> => (installedIn(folder) ? undefined : inOwnFolder(store, fill));
  await exclusively(store, path.basename(folder), work, surroundings.call.interrupt);
  return folder;
}
