import { randomUUID } from "node:crypto";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { SchemaSource } from "@ubx/ir";
import { EngineError, InterruptedError, type Call, type StackMeta } from "@ubx/plugin-sdk/engine";
import { endWithExit } from "@ubx/plugin-sdk/rules";
import { checkRoom, keepingWhole, requireWritable } from "@ubx/plugin-sdk/storage";
import { execa } from "execa";
import { stringify } from "yaml";
import { inRunFolder, projectDirectory } from "../project/layout.ts";
import { linkPackages } from "../project/packages.ts";
import { configFileName, editYaml, PROVIDER_FOLDER, writeProvider } from "../project/project-files.ts";
import { backendOf, checkpointFile, readFolder, type Backend } from "../state/backend.ts";
import { removeCutShortFiles } from "../state/cut-short.ts";
import { parseExport, type Deployment } from "../state/deployment.ts";
import { keyFor, type Key } from "../state/keys.ts";
import { checkProjectName, projectNameOf } from "../state/project-name.ts";
import { SAYS } from "../versions.ts";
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
  readonly variables?: Variables;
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
  /** A throw-away backend needs a passphrase even if the stack's own has a key of its own. Nothing that lasts is under it. */
  readonly #throwAwayPassphrase = randomUUID();

  constructor(setup: Setup, meta: StackMeta, call: Call, folder: string) {
    this.setup = setup;
    this.meta = meta;
    this.call = call;
    this.folder = folder;
    this.backend = backendOf(meta);
    this.project = projectNameOf(meta);
    // These would reach the program as configuration that nobody checked, or as leave to use stand-in values.
    const {
      PULUMI_CONFIG,
      PULUMI_CONFIG_SECRET_KEYS,
      UBX_UNDEPLOYED_STACKS,
      UBX_CHANGING_OUTPUTS,
      UBX_PLAN_TIME,
      UBX_SHOW_IMPORTED,
      ...inherited
    } = setup.variables;
    this.variables = inherited;

    checkProjectName(meta, this.backend, this.project);
    if (this.backend.kind === "folder") removeCutShortFiles(this.backend, this.project, meta.env);
    writeProvider(folder);
    const main = projectDirectory(meta.stackDir);
    const plugins = { providers: [{ name: "ubx", path: path.join(folder, PROVIDER_FOLDER) }] };
    writeFileSync(
      path.join(folder, "Pulumi.yaml"),
      stringify({ name: this.project, runtime: "nodejs", main, plugins }),
    );
  }

  /** This environment, as `--stack` takes it. Without an organization, Pulumi chooses the user's default one. */
  stackName(backend: Backend = this.backend, project: string = this.project, env: string = this.meta.env): string {
    const { organization } = this.meta;
    return backend.kind === "service" && organization !== undefined ? `${organization}/${project}/${env}` : env;
  }

  /** A folder for commands about a project, which holds no settings. */
  emptyProject(name: string): string {
    const cwd = mkdtempSync(path.join(this.folder, "project-"));
    writeFileSync(path.join(cwd, "Pulumi.yaml"), stringify({ name, runtime: "nodejs" }));
    return cwd;
  }

  /** What Pulumi's CLI gets besides `variables`. */
  pulumiVariables(backend: Backend = this.backend): Record<string, string> {
    const passphrase = this.key?.passphrase?.text ?? (backend === this.backend ? undefined : this.#throwAwayPassphrase);
    return {
      PULUMI_BACKEND_URL: backend.url,
      PULUMI_SKIP_UPDATE_CHECK: "true",
      UBX_STACK_DIRECTORY: this.meta.stackDir,
      // The built-in provider runs on the Node that runs ubx.
      PATH: [this.variables.PATH, path.dirname(process.execPath)].filter(Boolean).join(path.delimiter),
      ...(passphrase !== undefined && { PULUMI_CONFIG_PASSPHRASE: passphrase }),
    };
  }

  async executable(): Promise<string> {
    const found = locatePulumi(this.variables);
    if (found !== undefined) return found;
    await linkPackages(this.meta.stackDir, this.folder, undefined, this);
    return installPulumi(this.folder, this);
  }

  /** A short command, which even an interrupted run lets finish. */
  ask(...args: string[]): Promise<Answer> {
    return this.askIn({ cwd: this.folder, backend: this.backend }, args);
  }

  /** `ask`, for another project's folder and backend. */
  async askIn({ cwd, backend, input = "", variables }: Place, args: readonly string[]): Promise<Answer> {
    const child = execa(await this.executable(), [...args, "--non-interactive", "--color=never"], {
      cwd,
      env: { ...this.variables, ...this.pulumiVariables(backend), ...variables },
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
    const answer = await this.ask(...args, `--stack=${this.stackName()}`);
    if (answer.failed) throw commandFailure(this, answer.stderr);
    return answer.stdout;
  }

  /** Nothing if the environment was never started. */
  async readState(project: string = this.project, env: string = this.meta.env): Promise<Deployment | undefined> {
    const direct = this.backend.kind === "folder" ? readFolder(this.backend, project, env) : "opaque";
    if (direct !== "opaque") return direct === "absent" ? undefined : direct;
    // Within a project's folder, Pulumi finds the owner of its stacks as it does for this one.
    const place = { cwd: project === this.project ? this.folder : this.emptyProject(project), backend: this.backend };
    const answer = await this.askIn(place, [
      "stack",
      "export",
      `--stack=${this.stackName(this.backend, project, env)}`,
    ]);
    if (!answer.failed) return parseExport(answer.stdout);
    if (SAYS.noSuchStack.test(answer.stderr)) return undefined;
    throw commandFailure(this, answer.stderr);
  }

  /** Finds the key for this state, and writes it with the environment's configuration where Pulumi looks. */
  useKeyFor(state: Deployment | undefined, config?: string): Key {
    this.key = keyFor(this.meta, this.backend, state, this);
    this.scrubber.learn(this.key.passphrase?.text);
    writeFileSync(path.join(this.folder, configFileName(this.meta.env)), editYaml(config, { ...this.key.settings }));
    return this.key;
  }

  requireWritable(): void {
    if (this.backend.kind === "folder")
      requireWritable(path.dirname(checkpointFile(this.backend, this.project, this.meta.env)), "the state");
  }

  /** Refuses if local state cannot be written, or the disk has too little room for it or for Pulumi's record of a run. */
  checkRoom(): void {
    this.requireWritable();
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
