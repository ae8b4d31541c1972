// Installs the programs that tests need under .tools/, each when it is first asked for. None of it needs root.
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import lockfile from "proper-lockfile";
import { repository } from "./cli.ts";

/** Long enough for a test that first installs its tools. */
export const INSTALL_TIMEOUT = 600_000;

export const toolFolder = (name: string): string => path.join(repository, ".tools", name);

async function run(command: string, args: readonly string[], advice: string, cwd?: string): Promise<void> {
  const { failed, all, shortMessage } = await execa(command, args, { cwd, reject: false, all: true });
  if (failed) throw new Error(`${advice}\n${all || shortMessage}`);
}

/** Whether the environment holds a package given as `NAME` or `NAME=VERSION`. */
function holds(prefix: string, spec: string): boolean {
  const records = path.join(prefix, "conda-meta");
  const [name, version = ""] = spec.split("=");
  const isIt = (record: string): boolean =>
    record.startsWith(`${name}-${version}`) && record.split("-").slice(0, -2).join("-") === name;
  return existsSync(records) && readdirSync(records).some(isIt);
}

/** The folder of an environment with these packages of conda-forge. One that lacks any of them is made anew. */
export async function fromConda(name: string, packages: readonly string[]): Promise<string> {
  const prefix = toolFolder(name);
  mkdirSync(path.dirname(prefix), { recursive: true });
  // Two test files may want it at once.
  const release = await lockfile.lock(prefix, {
    realpath: false,
    stale: 60_000,
    retries: { retries: INSTALL_TIMEOUT / 200, factor: 1, minTimeout: 200 },
  });
  try {
    if (packages.every((spec) => holds(prefix, spec))) return prefix;
    rmSync(prefix, { recursive: true, force: true });
    const args = ["create", "--yes", "--quiet", "--prefix", prefix, "-c", "conda-forge", ...packages];
    await run("micromamba", args, `These tests need ${name}. Install it with: micromamba ${args.join(" ")}`);
    return prefix;
  } finally {
    await release();
  }
}

/** The folder of a package of npm, given as `NAME@VERSION`. None of its scripts is run. */
export async function fromNpm(spec: string): Promise<string> {
  const root = toolFolder(spec);
  if (!existsSync(root)) {
    const staging = `${root}.${process.pid}.tmp`;
    const args = ["install", "--ignore-scripts", "--no-audit", "--no-fund", spec, "--prefix"];
    mkdirSync(staging, { recursive: true });
    try {
      await run("npm", [...args, staging], `These tests need ${spec}. Install it with: npm ${args.join(" ")} ${root}`);
      renameSync(staging, root);
    } finally {
      rmSync(staging, { recursive: true, force: true });
    }
  }
  return path.join(root, "node_modules", spec.replace(/@[^@]*$/, ""));
}

/** A folder that stands for `/`, with these packages of Debian in it, and none of their dependencies. */
export async function fromDebian(name: string, packages: readonly string[]): Promise<string> {
  const root = toolFolder(name);
  if (existsSync(root)) return root;
  const staging = `${root}.${process.pid}.tmp`;
  const advice =
    `These tests need ${name}. On Debian 12, install it with: apt-get download ${packages.join(" ")} && ` +
    `for file in *.deb; do dpkg-deb --extract "$file" ${root}; done`;
  const ownLists = ["-o", `Dir::State::Lists=${staging}/lists`, "-o", `Dir::Cache=${staging}/cache`];
  for (const folder of ["lists/partial", "cache"]) mkdirSync(path.join(staging, folder), { recursive: true });
  try {
    await run("apt-get", [...ownLists, "update"], advice, staging);
    await run("apt-get", [...ownLists, "download", ...packages], advice, staging);
    for (const file of readdirSync(staging).filter((entry) => entry.endsWith(".deb")))
      await run("dpkg-deb", ["--extract", file, "root"], advice, staging);
    renameSync(path.join(staging, "root"), root);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
  return root;
}
