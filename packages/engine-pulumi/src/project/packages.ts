// Which packages a stack runs on. They are linked into each run's folder, and never into `.ubx/node_modules`: that one is
// the user's, and `npm ci` there would empty whatever it led to.
import { existsSync, rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { PULUMI_VERSION } from "@ubx/codegen-pulumi";
import { requireWritable, ubxHome } from "@ubx/plugin-sdk/storage";
import valid from "semver/functions/valid.js";
import * as z from "zod";
import type { Surroundings, Variables } from "../run/surroundings.ts";
import { projectDirectory } from "./layout.ts";
import {
  folderOf,
  install,
  installedIn,
  NPM_SETTINGS,
  readListing,
  writeListing,
  type Packages,
} from "./package-store.ts";

const SDK: Packages = { "@pulumi/pulumi": PULUMI_VERSION };

const versions = z.record(z.string(), z.string());
const manifest = z.object({ dependencies: versions.optional(), devDependencies: versions.optional() });

export interface Installation {
  readonly packages: Packages;
  /** It holds the `node_modules`. */
  readonly folder: string;
}

/** It names the set that the stack's program last ran on. */
const lastUsedFile = (project: string): string => path.join(project, "packages.json");

function packagesOf(packageJson: string): Packages {
  const { dependencies, devDependencies } = manifest.parse(JSON.parse(packageJson));
  return { ...SDK, ...devDependencies, ...dependencies };
}

function isWritable(folder: string): boolean {
  try {
    requireWritable(folder, "packages");
    return true;
  } catch {
    return false;
  }
}

/** A range, a tag or a path may mean other code to another stack, and so may a name on another registry. */
function storeFor(packages: Packages, project: string, variables: Variables): string {
  const shared = path.join(ubxHome(variables), "packages");
  const meansOneThing = Object.values(packages).every((version) => valid(version) !== null);
  const isShared =
    meansOneThing &&
    !existsSync(path.join(project, NPM_SETTINGS)) &&
    (installedIn(folderOf(shared, packages)) !== undefined || isWritable(shared));
  return isShared ? shared : path.join(project, "packages");
}

/** Gives the folder that holds their `node_modules`. ubx 0.1 installed into `.ubx/` itself, and what it left still serves. */
export async function installFor(stackDir: string, packages: Packages, surroundings: Surroundings): Promise<string> {
  const project = projectDirectory(stackDir);
  const own = installedIn(project) ?? {};
  if (Object.entries(packages).every(([name, version]) => own[name] === version)) return project;
  return install(storeFor(packages, project, surroundings.variables), packages, project, surroundings);
}

/** What the stack's program last ran on, if that is still installed. */
export function lastInstallation(stackDir: string, variables: Variables): Installation | undefined {
  const project = projectDirectory(stackDir);
  const last = readListing(lastUsedFile(project));
  for (const folder of [...(last ? [folderOf(storeFor(last, project, variables), last)] : []), project]) {
    const packages = installedIn(folder);
    if (packages) return { packages, folder };
  }
  return undefined;
}

async function installProgram(stackDir: string, packageJson: string, surroundings: Surroundings): Promise<string> {
  const packages = packagesOf(packageJson);
  const folder = await installFor(stackDir, packages, surroundings);
  const file = lastUsedFile(projectDirectory(stackDir));
  if (!isDeepStrictEqual(readListing(file), packages)) writeListing(file, packages);
  return folder;
}

/** Has Node find the program's packages from `runFolder`. Without a program, any installed SDK will do. */
export async function linkPackages(
  stackDir: string,
  runFolder: string,
  packageJson: string | undefined,
  surroundings: Surroundings,
): Promise<void> {
  const link = path.join(runFolder, "node_modules");
  if (packageJson === undefined && existsSync(link)) return;
  const folder = await (packageJson === undefined
    ? (lastInstallation(stackDir, surroundings.variables)?.folder ?? installFor(stackDir, SDK, surroundings))
    : installProgram(stackDir, packageJson, surroundings));
  rmSync(link, { force: true });
  symlinkSync(path.join(folder, "node_modules"), link, "junction");
}
