import { existsSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { PULUMI_VERSION } from "@ubx/codegen-pulumi";
import { EngineError } from "@ubx/plugin-sdk/engine";
import { ubxHome, writeWhole } from "@ubx/plugin-sdk/storage";
import { endWithExit } from "@ubx/plugin-sdk/rules";
import { execa } from "execa";
import coerce from "semver/functions/coerce.js";
import lt from "semver/functions/lt.js";
import { exclusively } from "../project/layout.ts";
import { OLDEST } from "../versions.ts";
import type { Surroundings, Variables } from "./surroundings.ts";

export interface PulumiCli {
  /** Absolute. */
  readonly command: string;
  readonly version: string;
}

const EXECUTABLE = process.platform === "win32" ? "pulumi.exe" : "pulumi";

export const INSTALL_HELP: string =
  "install it, for example with `micromamba create -p DIR -c conda-forge pulumi-core`, " +
  "and put it on PATH or set UBX_PULUMI=DIR/bin/pulumi";

const installRoot = (variables: Variables): string =>
  path.join(ubxHome(variables), "tools", `pulumi-${PULUMI_VERSION}`);
const isFile = (file: string): boolean => existsSync(file) && statSync(file).isFile();

/** The first of `UBX_PULUMI`, `PATH` and the copy under `UBX_HOME`. */
export function locatePulumi(variables: Variables): string | undefined {
  if (variables.UBX_PULUMI) {
    if (isFile(variables.UBX_PULUMI)) return path.resolve(variables.UBX_PULUMI);
    throw new EngineError(
      `UBX_PULUMI is ${variables.UBX_PULUMI}, which is not a file`,
      "set it to the pulumi executable, or unset it",
    );
  }
  const folders = [...(variables.PATH ?? "").split(path.delimiter), path.join(installRoot(variables), "bin")];
  return folders
    .filter((folder) => path.isAbsolute(folder))
    .map((folder) => path.join(folder, EXECUTABLE))
    .find(isFile);
}

export async function askVersion(command: string, variables: Variables): Promise<PulumiCli> {
  const env = { ...variables, PULUMI_SKIP_UPDATE_CHECK: "true" };
  const options = { env, extendEnv: false, stdin: "ignore", detached: true, reject: false } as const;
  const answer = await endWithExit(execa(command, ["version"], options));
  const version = answer.failed ? undefined : coerce(answer.stdout)?.version;
  if (version === undefined) throw new EngineError(`${command} does not run as Pulumi's CLI`, INSTALL_HELP);
  if (lt(version, OLDEST))
    throw new EngineError(`${command} is Pulumi ${version}, and ubx needs ${OLDEST} or later`, INSTALL_HELP);
  return { command, version };
}

/** Anything smaller is a script, which may start another version tomorrow. */
const SMALLEST_BINARY = 10_000_000;

/** `askVersion`, which costs as much as a tenth of a plan, and so is remembered for as long as the binary is the same. */
export async function identify(command: string, variables: Variables): Promise<PulumiCli> {
  const { size, mtimeMs, ctimeMs, ino } = statSync(command);
  if (size < SMALLEST_BINARY) return askVersion(command, variables);
  const file = path.join(ubxHome(variables), "cache", "pulumi-versions-1", [ino, size, mtimeMs, ctimeMs].join("-"));
  if (existsSync(file)) return { command, version: readFileSync(file, "utf8") };
  const cli = await askVersion(command, variables);
  try {
    writeWhole(file, cli.version, { mode: 0o644, overwrite: true });
  } catch {
    // A home that cannot be written only costs time.
  }
  return cli;
}

const INSTALLER = `require("@pulumi/pulumi/automation").PulumiCommand.install({ root: process.argv[1] })
  .catch((error) => { console.error(error.message); process.exit(1); })`;

/** Runs the installer of the SDK that Node finds from `runFolder`, and gives the executable. */
export async function installPulumi(runFolder: string, { variables, call }: Surroundings): Promise<string> {
  const root = installRoot(variables);
  call.report({ kind: "phase", name: `installing Pulumi ${PULUMI_VERSION}` });
  const installer = await exclusively(path.dirname(root), "pulumi", () =>
    execa(process.execPath, ["-e", INSTALLER, root], {
      cwd: runFolder,
      env: variables,
      extendEnv: false,
      stdin: "ignore",
      cancelSignal: call.interrupt,
      reject: false,
    }),
  );
  if (!installer.failed) return path.join(root, "bin", EXECUTABLE);
  throw new EngineError(
    `Pulumi's CLI is not installed, and downloading it failed: ${installer.stderr.split("\n")[0]}`,
    INSTALL_HELP,
  );
}
