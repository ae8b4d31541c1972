import { rmSync } from "node:fs";
import path from "node:path";
import { PULUMI_VERSION } from "@ubx/codegen-pulumi";
import { EngineError } from "@ubx/plugin-sdk/engine";
import { hasCode, writeWhole } from "@ubx/plugin-sdk/storage";
import { execa } from "execa";
import * as z from "zod";
import type { Surroundings } from "../run/surroundings.ts";
import { exclusively, projectDirectory, readRecord, runFolders } from "./layout.ts";

/** npm's version or range, by package name. */
export type Packages = Readonly<Record<string, string>>;

const versions = z.record(z.string(), z.string());
const manifest = z.object({ dependencies: versions.optional(), devDependencies: versions.optional() });
const receipt = z.object({ version: z.literal(1), packages: versions });

/** It lies within node_modules, so that deleting that folder deletes it too. */
const receiptIn = (directory: string): string => path.join(directory, "node_modules", ".ubx-installed.json");

export function installedIn(directory: string): Packages {
  return readRecord(receiptIn(directory), receipt)?.packages ?? {};
}

export function packagesOf(packageJson: string | undefined): Packages {
  const { dependencies, devDependencies } = manifest.parse(JSON.parse(packageJson ?? "{}"));
  return { ...devDependencies, ...dependencies };
}

async function npmInstall(directory: string, packages: Packages, { variables, call }: Surroundings): Promise<void> {
  const specifiers = Object.entries(packages).map(([name, version]) => `${name}@${version}`);
  const flags = ["--no-save", "--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund", "--include=dev"];
  const npm = await execa(
    "npm",
    ["install", "--prefix", directory, ...flags, "--loglevel=error", "--", ...specifiers],
    {
      cwd: directory,
      env: variables,
      extendEnv: false,
      stdin: "ignore",
      cancelSignal: call.interrupt,
      reject: false,
    },
  );
  if (!npm.failed) return;
  call.interrupt.throwIfAborted();
  if (hasCode(npm, "ENOENT"))
    throw new EngineError("npm is not on PATH", "install Node.js with npm, and run the command again");
  throw new EngineError(
    `npm could not install the packages in ${directory}:\n${npm.stderr.split("\n").slice(0, 12).join("\n")}`,
    "nothing was deployed, and state is untouched. Check the network and npm's registry, and run the command again",
  );
}

/**
 * Installs what `directory` lacks of `wanted`. What is there already stays, because another environment may be running
 * on it. The receipt is written last, so an install that failed is done again.
 */
export async function install(
  directory: string,
  wanted: Packages,
  surroundings: Surroundings,
  beforeReplacing?: (name: string) => void,
): Promise<void> {
  const lacking = (installed: Packages): string[] =>
    Object.keys(wanted).filter((name) => installed[name] !== wanted[name]);
  if (lacking(installedIn(directory)).length === 0) return;

  surroundings.call.report({ kind: "phase", name: "installing packages" });
  await exclusively(directory, "install", async () => {
    const installed = installedIn(directory);
    const names = lacking(installed);
    if (names.length === 0) return;
    for (const name of names) if (name in installed) beforeReplacing?.(name);

    const packages = { ...installed, ...wanted };
    rmSync(receiptIn(directory), { force: true });
    await npmInstall(directory, packages, surroundings);
    writeWhole(receiptIn(directory), JSON.stringify({ version: 1, packages }), { mode: 0o644, overwrite: true });
  });
}

/** Without a program, any installed SDK will do. `ownRun` is the caller's run folder. */
export function installForStack(
  stackDir: string,
  ownRun: string,
  packageJson: string | undefined,
  surroundings: Surroundings,
): Promise<void> {
  const directory = projectDirectory(stackDir);
  const sdk = { "@pulumi/pulumi": installedIn(directory)["@pulumi/pulumi"] ?? PULUMI_VERSION };
  return install(directory, { ...sdk, ...packagesOf(packageJson) }, surroundings, (name) => {
    if (runFolders(stackDir).some(({ folder, alive }) => alive && folder !== ownRun))
      throw new EngineError(`another run in this directory is using another version of ${name}`, "wait until it ends");
  });
}
