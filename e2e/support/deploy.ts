// Projects that deploy on the real Pulumi engine, all on one install of its SDK.
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect } from "@jest/globals";
import { execa } from "execa";
import { executable, project, repository, type Files, type Project, type RunOptions, type RunResult } from "./cli.ts";

export interface PlannedChange {
  readonly address: string;
  readonly action: string;
  readonly moved_from?: string;
  readonly attributes: readonly unknown[];
}

export interface Deployable extends Project {
  /** Everything that its runs have printed. */
  readonly printed: string[];
  /** Runs `ubx`, and expects it to succeed. */
  succeed(args: readonly string[], options?: RunOptions): Promise<RunResult>;
  /** Runs `ubx`, expects exit code 1 and no stack trace, and gives stderr. */
  fail(args: readonly string[], options?: RunOptions): Promise<string>;
  /** The `changes` that a command prints as JSON. */
  changes(args: readonly string[], options?: RunOptions): Promise<PlannedChange[]>;
}

const tools = path.join(repository, ".tools");

export function pulumiExecutable(): string {
  const onPath = (process.env.PATH ?? "").split(path.delimiter).map((folder) => path.join(folder, "pulumi"));
  const found = [process.env.UBX_PULUMI ?? "", path.join(tools, "pulumi", "bin", "pulumi"), ...onPath].find((file) =>
    existsSync(file),
  );
  if (found) return found;
  throw new Error("Pulumi's CLI is missing: micromamba create -y -p .tools/pulumi -c conda-forge pulumi-core=3.125.0");
}

/** A set of packages, as a stack that needs them. */
export interface Packages {
  readonly name: string;
  readonly source: string;
}

const SDK: Packages = { name: "shared", source: 'unit "ubx_password" "a" { length = 8 }\n' };
const installs = new Map<string, Promise<string>>();

const home = path.join(tools, "ubx-home");

/** Has ubx install the packages and TypeScript in a home under `.tools/`, once for each build. It gives the set's folder. */
async function installInHome({ name, source }: Packages): Promise<string> {
  const stack = path.join(tools, `${name}-stack`);
  const built = String(statSync(path.join(repository, "dist/cli/main.js")).mtimeMs);
  const note = path.join(stack, `folder-for-${built}`);
  const known = existsSync(note) ? readFileSync(note, "utf8") : "";
  if (existsSync(known)) return known;

  mkdirSync(stack, { recursive: true });
  if (!existsSync(path.join(stack, "main.iac"))) writeFileSync(path.join(stack, "main.iac"), source);
  const options = { cwd: stack, env: { UBX_HOME: home } };
  await execa(process.execPath, [executable, "validate", "--compile"], options);
  const { stdout } = await execa(process.execPath, [executable, "doctor", "--format", "json"], options);
  const { checks }: { checks: { name: string; detail: string }[] } = JSON.parse(stdout);
  const folder = checks.find((check) => check.name === "packages")?.detail.replace(/^.*? in /, "") ?? "";
  writeFileSync(note, folder);
  return folder;
}

function sharedInstall(packages: Packages = SDK): Promise<string> {
  const installing = installs.get(packages.name) ?? installInHome(packages);
  installs.set(packages.name, installing);
  return installing;
}

/** Gives a stack's directory the `.ubx/node_modules` that ubx 0.1 would have installed there. */
export async function lendPackages(directory: string, packages?: Packages): Promise<void> {
  const folder = await sharedInstall(packages);
  mkdirSync(path.join(directory, ".ubx"), { recursive: true });
  symlinkSync(path.join(folder, "node_modules"), path.join(directory, ".ubx", "node_modules"));
}

/** Gives a project's `UBX_HOME` the installed packages, so that none of its stacks has to install them. */
export async function sharePackages({ env }: Project, packages?: Packages): Promise<void> {
  await sharedInstall(packages);
  mkdirSync(env.UBX_HOME, { recursive: true });
  symlinkSync(path.join(home, "packages"), path.join(env.UBX_HOME, "packages"));
}

export async function deployable(files: Files, name?: string): Promise<Deployable> {
  const plain = project(files, name);
  await sharePackages(plain);
  return deployingWith(plain, { UBX_PULUMI: pulumiExecutable() });
}

/** The project, with these variables in each of its runs. It is not expected to download anything. */
export function deployingWith(plain: Project, given: Readonly<Record<string, string>>): Deployable {
  // Each of the several Node processes of a deployment would read these certificates as it starts.
  const variables = { NODE_EXTRA_CA_CERTS: undefined, ...given };
  const withVariables = (options: RunOptions = {}): RunOptions => ({
    ...options,
    env: { ...variables, ...options.env },
  });
  const printed: string[] = [];
  const run: Project["run"] = async (args, options) => {
    const result = await plain.run(args, withVariables(options));
    printed.push(result.stdout, result.stderr);
    return result;
  };
  const succeed: Deployable["succeed"] = async (args, options) => {
    const result = await run(args, options);
    if (result.code !== 0)
      throw new Error(`ubx ${args.join(" ")} exited ${result.code}:\n${result.stdout}${result.stderr}`);
    return result;
  };
  return {
    ...plain,
    env: { ...plain.env, ...variables },
    printed,
    run,
    succeed,
    start: (args, options) => plain.start(args, withVariables(options)),
    async fail(args, options) {
      const result = await run(args, options);
      expect(result).toMatchObject({ code: 1 });
      expect(result.stderr).not.toMatch(/^\s+at .*:\d+/m);
      return result.stderr;
    },
    changes: async (args, options) =>
      JSON.parse((await succeed([...args, "--format", "json"], options)).stdout).changes,
  };
}

/** `create unit.ubx_file.a`. */
export function brief(changes: readonly PlannedChange[]): string[] {
  return changes.map(
    ({ action, address, moved_from }) => `${action} ${address}${moved_from ? ` from ${moved_from}` : ""}`,
  );
}

/** The files under `directory` that hold the text. Links are not followed. */
export function filesHolding(directory: string, text: string): string[] {
  return readdirSync(directory, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(directory, entry.name);
    if (entry.isDirectory()) return filesHolding(file, text);
    return entry.isFile() && readFileSync(file).includes(text) ? [file] : [];
  });
}
