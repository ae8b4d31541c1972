// Installs and builds everything. It runs before any dependency exists, so it is plain JavaScript on Node alone.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

const PNPM = "pnpm@10.34.10";
const PULUMI = "pulumi-core=3.125.0";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** @type {(command: string, ...args: string[]) => void} */
const run = (command, ...args) => {
  // Standard output stays free for `npm pack --json`, which runs this script.
  const { status, error } = spawnSync(command, args, { stdio: ["ignore", 2, 2], shell: process.platform === "win32" });
  if (status === 0) return;
  console.error(`setup: \`${[command, ...args].join(" ")}\` failed${error ? `: ${error.message}` : ""}`);
  process.exit(1);
};

/** @type {(command: string) => boolean} */
const isInstalled = (command) => spawnSync(command, ["--help"], { stdio: "ignore" }).error === undefined;

const asDependency = process.argv.includes("--if-unbuilt");
if (asDependency && existsSync("dist/cli/main.js")) process.exit(0);

run("npx", "--yes", PNPM, "install", "--frozen-lockfile", "--ignore-scripts", "--config.confirmModulesPurge=false");
for (const script of ["generate", "libraries", "bundle"]) run("npm", "run", "--silent", script);

// Without micromamba, ubx installs Pulumi's CLI by itself when it is first needed.
if (!asDependency && !existsSync(".tools/pulumi/bin/pulumi") && isInstalled("micromamba")) {
  run(
    "micromamba",
    "create",
    "--yes",
    "--quiet",
    "--prefix",
    `${process.cwd()}/.tools/pulumi`,
    "-c",
    "conda-forge",
    PULUMI,
  );
}
