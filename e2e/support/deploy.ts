// Projects that deploy on the real Pulumi engine, all on one install of its SDK.
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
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

/** A stack under `.tools/` in which ubx itself has installed the packages, with a `home` that has TypeScript. */
function sharedInstall({ name, source }: Packages = SDK): Promise<string> {
  const stack = path.join(tools, `${name}-install`);
  mkdirSync(stack, { recursive: true });
  if (!existsSync(path.join(stack, "main.iac"))) writeFileSync(path.join(stack, "main.iac"), source);
  const env = { UBX_HOME: path.join(stack, "home") };
  const installing =
    installs.get(name) ??
    execa(process.execPath, [executable, "validate", "--compile", stack], { env }).then(() => stack);
  installs.set(name, installing);
  return installing;
}

/** Lends a stack's directory a shared install, so that it needs none of its own. */
export async function lendPackages(directory: string, packages?: Packages): Promise<void> {
  const lender = await sharedInstall(packages);
  mkdirSync(path.join(directory, ".ubx"), { recursive: true });
  symlinkSync(path.join(lender, ".ubx", "node_modules"), path.join(directory, ".ubx", "node_modules"));
}

export async function deployable(files: Files, name?: string): Promise<Deployable> {
  const plain = project(files, name);
  await lendPackages(plain.directory);
  mkdirSync(plain.env.UBX_HOME, { recursive: true });
  symlinkSync(path.join(await sharedInstall(), "home", "tools"), path.join(plain.env.UBX_HOME, "tools"));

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
