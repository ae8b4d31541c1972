// Runs the built command in scratch projects, cut off from the user's home and from every cloud.
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync, existsSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "@jest/globals";
import { execa, type ResultPromise } from "execa";

export const repository: string = fileURLToPath(new URL("../..", import.meta.url));
export const executable: string = path.join(repository, "bin", "ubx.cjs");

/** By path, with `/`. */
export type Files = Readonly<Record<string, string | Uint8Array>>;

export interface RunOptions {
  /** Relative to the project. */
  readonly cwd?: string;
  /** Laid over the project's variables; `undefined` removes one. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  readonly stdin?: string;
  /** It leads a process group, as under a shell, so that a test can signal the group. */
  readonly ownGroup?: boolean;
}

export interface RunResult {
  readonly code: number | undefined;
  readonly stdout: string;
  readonly stderr: string;
}

export interface Project {
  readonly directory: string;
  /** All the variables that its runs get, with a `UBX_HOME` and a `PULUMI_HOME` of its own. */
  readonly env: Readonly<Record<string, string | undefined>> & { readonly UBX_HOME: string };
  path(file: string): string;
  write(files: Files): void;
  read(file: string): string;
  exists(file: string): boolean;
  /** Runs `ubx` to its end, whatever its exit code. */
  run(args: readonly string[], options?: RunOptions): Promise<RunResult>;
  /** Starts `ubx`, for a test that talks to it or signals it. */
  start(args: readonly string[], options?: RunOptions): ResultPromise<{ reject: false }>;
}

const scratchFolders: string[] = [];

afterAll(() => {
  for (const folder of scratchFolders.splice(0)) rmSync(folder, { recursive: true, force: true });
});

function isolatedVariables(scratch: string): Project["env"] {
  const inherited = Object.entries(process.env).filter(
    ([name]) =>
      name === "UBX_PULUMI" || !/^(UBX|PULUMI|AWS|GOOGLE|AZURE|ARM|VAULT)_|^(NO|FORCE)_COLOR$|^KUBECONFIG$/.test(name),
  );
  return {
    ...Object.fromEntries(inherited),
    UBX_HOME: path.join(scratch, "ubx-home"),
    PULUMI_HOME: path.join(scratch, "pulumi-home"),
    AWS_ACCESS_KEY_ID: "test",
    AWS_SECRET_ACCESS_KEY: "test",
    AWS_EC2_METADATA_DISABLED: "true",
    AWS_CONFIG_FILE: "/dev/null",
    AWS_SHARED_CREDENTIALS_FILE: "/dev/null",
    CHECKPOINT_DISABLE: "1",
    PULUMI_SKIP_UPDATE_CHECK: "true",
    PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION: "true",
  };
}

/** A new directory called `name` that holds these files. It is removed when the test file ends. */
export function project(files: Files = {}, name = "demo"): Project {
  const scratch = realpathSync(mkdtempSync(path.join(tmpdir(), "ubx-")));
  scratchFolders.push(scratch);
  const directory = path.join(scratch, name);
  mkdirSync(directory);
  const env = isolatedVariables(scratch);
  const locate = (file: string): string => path.resolve(directory, file);

  const write: Project["write"] = (more) => {
    for (const [file, content] of Object.entries(more)) {
      mkdirSync(path.dirname(locate(file)), { recursive: true });
      writeFileSync(locate(file), content);
    }
  };
  const start: Project["start"] = (args, options = {}) =>
    execa(process.execPath, [executable, ...args], {
      cwd: locate(options.cwd ?? "."),
      env: { ...env, ...options.env },
      extendEnv: false,
      input: options.stdin,
      detached: options.ownGroup,
      reject: false,
      stripFinalNewline: false,
    });

  write(files);
  return {
    directory,
    env,
    path: locate,
    write,
    read: (file) => readFileSync(locate(file), "utf8"),
    exists: (file) => existsSync(locate(file)),
    start,
    async run(args, options) {
      const { exitCode, stdout, stderr } = await start(args, { stdin: "", ...options });
      return { code: exitCode, stdout, stderr };
    },
  };
}
