import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { SchemaSource } from "@ubx/ir";
import { EngineError, InterruptedError, type Call, type StackMeta } from "@ubx/plugin-sdk/engine";
import { endWithExit } from "@ubx/plugin-sdk/rules";
import { checkRoom, keepingWhole } from "@ubx/plugin-sdk/storage";
import { execa } from "execa";
import { stringify } from "yaml";
import { inRunFolder, projectDirectory } from "../project/layout.ts";
import { installForStack } from "../project/packages.ts";
import { configFileName, editYaml, PROVIDER_FOLDER, writeProvider } from "../project/project-files.ts";
import { backendOf, checkpointFile, readFolder, type Backend } from "../state/backend.ts";
import { parseExport, type Deployment } from "../state/deployment.ts";
import { keyFor, type Key } from "../state/keys.ts";
import { checkProjectName, projectNameOf } from "../state/project-name.ts";
import { commandFailure } from "./failures.ts";
import { installPulumi, locatePulumi } from "./pulumi-cli.ts";
import { Scrubber } from "@ubx/plugin-sdk/secrets";
import type { Surroundings, Variables } from "./surroundings.ts";

/** What all the calls of one engine share. */
export interface Setup {
  readonly variables: Variables;
  readonly schemas: (() => SchemaSource) | undefined;
}

export interface Answer {
  readonly failed: boolean;
  readonly stdout: string;
  readonly stderr: string;
}

interface Place {
  readonly cwd: string;
  readonly backend: Backend;
  /** For a value that must not stand on the command line. */
  readonly input?: string;
}

/**
 * One call's hold on one environment. Pulumi works in a folder of the call's own, whose project points at `.ubx/` for
 * relative paths, so that no other run's settings can reach it.
 */
export class PulumiRun implements Surroundings {
  readonly setup: Setup;
  readonly meta: StackMeta;
  readonly call: Call;
  readonly folder: string;
  readonly variables: Variables;
  readonly backend: Backend;
  readonly project: string;
  readonly scrubber: Scrubber = new Scrubber();
  key: Key | undefined;

  constructor(setup: Setup, meta: StackMeta, call: Call, folder: string) {
    this.setup = setup;
    this.meta = meta;
    this.call = call;
    this.folder = folder;
    this.backend = backendOf(meta);
    this.project = projectNameOf(meta);
    // These would reach the program as configuration that nobody checked, or as leave to use stand-in values.
    const { PULUMI_CONFIG, PULUMI_CONFIG_SECRET_KEYS, UBX_UNDEPLOYED_STACKS, UBX_CHANGING_OUTPUTS, ...inherited } =
      setup.variables;
    this.variables = inherited;

    checkProjectName(meta, this.backend, this.project);
    writeProvider(meta.stackDir);
    const main = projectDirectory(meta.stackDir);
    const plugins = { providers: [{ name: "ubx", path: path.join(main, PROVIDER_FOLDER) }] };
    writeFileSync(
      path.join(folder, "Pulumi.yaml"),
      stringify({ name: this.project, runtime: "nodejs", main, plugins }),
    );
  }

  /** What Pulumi's CLI gets besides `variables`. */
  pulumiVariables(backend: Backend = this.backend): Record<string, string> {
    return {
      PULUMI_BACKEND_URL: backend.url,
      PULUMI_SKIP_UPDATE_CHECK: "true",
      UBX_STACK_DIRECTORY: this.meta.stackDir,
      // The built-in provider runs on the Node that runs ubx.
      PATH: [this.variables.PATH, path.dirname(process.execPath)].filter(Boolean).join(path.delimiter),
      ...(this.key?.passphrase && { PULUMI_CONFIG_PASSPHRASE: this.key.passphrase.text }),
    };
  }

  async executable(): Promise<string> {
    const found = locatePulumi(this.variables);
    if (found !== undefined) return found;
    await installForStack(this.meta.stackDir, this.folder, undefined, this);
    return installPulumi(this.meta.stackDir, this);
  }

  /** A short command, which even an interrupted run lets finish. */
  ask(...args: string[]): Promise<Answer> {
    return this.askIn({ cwd: this.folder, backend: this.backend }, args);
  }

  /** `ask`, for another project's folder and backend. */
  async askIn({ cwd, backend, input = "" }: Place, args: readonly string[]): Promise<Answer> {
    const child = execa(await this.executable(), [...args, "--non-interactive", "--color=never"], {
      cwd,
      env: { ...this.variables, ...this.pulumiVariables(backend) },
      extendEnv: false,
      input,
      detached: true,
      cancelSignal: this.call.kill,
      killSignal: "SIGKILL",
      maxBuffer: Infinity,
      reject: false,
    });
    return endWithExit(child);
  }

  /** `ask`, for this environment. It gives stdout, or throws. */
  async pulumi(...args: string[]): Promise<string> {
    const answer = await this.ask(...args, `--stack=${this.meta.env}`);
    if (answer.failed) throw commandFailure(this, answer.stderr);
    return answer.stdout;
  }

  /** Nothing if the environment was never started. */
  async readState(project: string = this.project, env: string = this.meta.env): Promise<Deployment | undefined> {
    const direct = this.backend.kind === "folder" ? readFolder(this.backend, project, env) : "opaque";
    if (direct !== "opaque") return direct === "absent" ? undefined : direct;
    const answer = await this.ask(
      "stack",
      "export",
      `--stack=${project === this.project ? env : `organization/${project}/${env}`}`,
    );
    if (!answer.failed) return parseExport(answer.stdout);
    if (/no stack named/.test(answer.stderr)) return undefined;
    throw commandFailure(this, answer.stderr);
  }

  /** Finds the key for this state, and writes it with the environment's configuration where Pulumi looks. */
  useKeyFor(state: Deployment | undefined, config?: string): Key {
    this.key = keyFor(this.meta, this.backend, state, this);
    this.scrubber.learn(this.key.passphrase?.text);
    writeFileSync(path.join(this.folder, configFileName(this.meta.env)), editYaml(config, { ...this.key.settings }));
    return this.key;
  }

  /** Refuses if the disk has too little room for Pulumi's record of a run, or for local state. */
  checkRoom(): void {
    if (this.backend.kind === "folder") checkRoom(checkpointFile(this.backend, this.project, this.meta.env));
    checkRoom(projectDirectory(this.meta.stackDir));
  }

  /** Runs what has Pulumi write this environment's state. */
  writingState<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.backend.kind !== "folder") return work();
    const file = checkpointFile(this.backend, this.project, this.meta.env);
    return keepingWhole({ file, spareFolder: this.backend.directory, isReplaced: true }, this.call, work);
  }

  async createEnvironment(): Promise<void> {
    if (this.backend.kind === "folder") mkdirSync(this.backend.directory, { recursive: true });
    const provider = this.key?.settings.secretsprovider;
    await this.pulumi(
      "stack",
      "init",
      "--no-select",
      ...(provider === undefined ? [] : [`--secrets-provider=${provider}`]),
    );
  }
}

export async function inSession<Result>(
  setup: Setup,
  meta: StackMeta,
  call: Call,
  work: (session: PulumiRun) => Promise<Result>,
): Promise<Result> {
  if (!/^\w[\w.-]{0,99}$/.test(meta.env))
    throw new EngineError(
      `Pulumi cannot have an environment called "${meta.env}"`,
      "use up to 100 ASCII letters, digits, `-`, `_` and `.`",
    );
  try {
    return await inRunFolder(meta.stackDir, (folder) => work(new PulumiRun(setup, meta, call, folder)));
  } catch (error) {
    throw call.interrupt.aborted && !(error instanceof EngineError) ? new InterruptedError() : error;
  }
}
