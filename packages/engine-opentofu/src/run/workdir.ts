// `.ubx/opentofu/ENV`: the configuration of the run at hand, its providers and its encrypted plan.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { EngineError, type Fault, type StackMeta, type TerraformProvider } from "@ubx/plugin-sdk";
import { hasCode, requireWritable } from "@ubx/plugin-sdk/storage";
import lockfile from "proper-lockfile";
import { parsePlan, type TofuPlan } from "../changes/tofu-plan.ts";
import { withCommands, type Commands } from "../commands/commands.ts";
import type { Configuration } from "../configuration/draft.ts";
import type { Home } from "../expressions/homes.ts";
import { wrongHashError } from "../providers/failures.ts";
import { forgetInstalled } from "../providers/prepare.ts";
import { backendBlock, type Place, type Variables } from "../state/backend.ts";
import type { Snapshot } from "../state/snapshot.ts";
import { SAYS } from "../versions.ts";
import { initialise } from "./initialise.ts";
import { diagnosticEvent, logLine, parseMessage, type Message } from "./messages.ts";
import type { TofuRun } from "./session.ts";
import { resolveVariables } from "./variables.ts";

const PLAN_FILE = "plan.tfplan";

export const engineDirectory = ({ stackDir }: StackMeta): string => path.join(stackDir, ".ubx", "opentofu");
export const workdirOf = (meta: StackMeta): string => path.join(engineDirectory(meta), meta.env);
export const configurationText = (blocks: object): string => `${JSON.stringify(blocks, null, 2)}\n`;

/** A plan that this process made. It is held here, and on disk only while a command needs it. */
export interface SavedPlan {
  readonly file: Uint8Array;
  readonly plan: TofuPlan;
}

export interface Prepared extends Configuration {
  readonly owners?: ReadonlyMap<string, Home>;
  /** The values of its variables, if they have been read already. */
  readonly resolved?: Readonly<Record<string, string>>;
  /** The state that it works on, if that is not the environment's own. */
  readonly place?: Place;
}

/** A plan with targets cannot be read while another unit in state has the schema of an earlier version of its provider. */
export class OutdatedState extends EngineError {
  constructor() {
    super(
      "a provider's version has changed, and the units that are not targeted are still stored for the old one",
      "nothing was changed. Apply once without --target",
    );
  }
}

export class Workdir {
  /** Whether the last command ended without a last word, so that it may not have saved state. */
  wasCutOff = false;
  #initialised: Promise<void> | undefined;
  readonly #session: TofuRun;
  readonly #directory: string;
  readonly #place: Place;
  readonly #providers: readonly TerraformProvider[];
  #text = "";
  #owners: ReadonlyMap<string, Home> = new Map();
  #variables: Variables = {};
  readonly #commands: Commands;

  constructor(session: TofuRun, directory: string, configuration: Prepared, commands: Commands) {
    const { providers, place = session.place } = configuration;
    this.#session = session;
    this.#directory = directory;
    this.#place = place;
    this.#providers = providers;
    this.#commands = commands;
    this.#take(configuration);
  }

  #take({ blocks, variables, resolved, owners = new Map() }: Prepared): void {
    const backend = backendBlock(this.#place, this.#directory, this.#session.variables);
    this.#text = configurationText({ ...blocks, terraform: { ...blocks.terraform, backend } });
    this.#owners = owners;
    this.#variables = { ...(resolved ?? resolveVariables(variables, this.#session)), ...this.#commands.variables };
  }

  #write(): void {
    writeFileSync(path.join(this.#directory, "main.tf.json"), this.#text, { mode: 0o600 });
  }

  /** After a plan, takes another configuration that has the same providers. It tells whether that differs. */
  reconfigure(configuration: Prepared): boolean {
    const before = [this.#text, this.#variables];
    this.#take(configuration);
    this.#write();
    return !isDeepStrictEqual(before, [this.#text, this.#variables]);
  }

  /** Runs a command with `-json`. It throws its errors together, and reports its warnings. */
  async #stream(args: readonly string[], onMessage?: (message: Message) => void): Promise<void> {
    const session = this.#session;
    const errors: Fault[] = [];
    const log: (string | undefined)[] = [];
    const onLine = (line: string): void => {
      if (session.meta.verbose) log.push(logLine(line));
      const message = parseMessage(line);
      if (message) onMessage?.(message);
      if (message?.type !== "diagnostic") return;
      const event = diagnosticEvent(message.diagnostic, this.#text, this.#owners);
      if (event?.severity === "error") errors.push(event);
      else if (event) session.call.report({ ...event, message: session.scrubber.scrub(event.message) });
    };
    const [verb = "", ...rest] = args;
    const { parallelism } = session.meta;
    const limit = parallelism === undefined ? [] : [`-parallelism=${parallelism}`];
    const { failed, stderr } = await session.tofu([verb, "-json", ...limit, ...rest], {
      directory: this.#directory,
      variables: this.#variables,
      onLine,
      onExit: (isOrderly) => (this.wasCutOff = !isOrderly),
    });
    // A message may quote a secret that this very run has made, and reading state teaches them to the scrubber.
    if (verb === "apply" && (failed || session.meta.verbose)) await session.readState().catch(() => undefined);
    if (session.meta.verbose) {
      const text = [`$ tofu ${args.join(" ")}`, ...log, stderr].filter(Boolean).join("\n");
      session.call.report({ kind: "log", text: session.scrubber.scrub(text) });
    }
    if (failed) throw this.#failure(errors.map(({ message }) => message).join("\n") || stderr, errors);
  }

  /** A plan and an apply do this by themselves. */
  initialise(): Promise<void> {
    return (this.#initialised ??= initialise(this.#session, this.#directory, this.#place, this.#providers).then(() =>
      this.#write(),
    ));
  }

  #failure(said: string, faults?: readonly Fault[]): EngineError {
    const [, address, version] = SAYS.changedPackage.exec(said) ?? [];
    if (address !== undefined || SAYS.missingPackage.test(said)) forgetInstalled(this.#directory);
    return address === undefined ? this.#session.failure(said, faults) : wrongHashError(address, version);
  }

  async plan(flags: readonly string[]): Promise<SavedPlan> {
    await this.initialise();
    this.#session.call.report({ kind: "phase", name: "planning" });
    await this.#stream(["plan", `-out=${PLAN_FILE}`, ...flags]);
    const shown = await this.#session.tofu(["show", "-json", PLAN_FILE], {
      directory: this.#directory,
      variables: this.#variables,
    });
    if (shown.failed && SAYS.olderState.test(shown.stderr.replace(/\s+/g, " "))) throw new OutdatedState();
    if (shown.failed) throw this.#failure(shown.stderr);
    return { file: readFileSync(path.join(this.#directory, PLAN_FILE)), plan: parsePlan(shown.stdout) };
  }

  /** Reads an object into this state, and gives the state. Unlike a plan, it does not validate the object's block. */
  async import(address: string, id: string): Promise<Snapshot> {
    await this.initialise();
    const invocation = { directory: this.#directory, variables: this.#variables };
    const { failed, stderr } = await this.#session.tofu(["import", "-backup=-", address, id], invocation);
    if (failed) throw this.#failure(stderr);
    return this.#session.readState(this.#place);
  }

  async apply({ file, plan }: SavedPlan, onMessage?: (message: Message) => void): Promise<void> {
    await this.initialise();
    writeFileSync(path.join(this.#directory, PLAN_FILE), file, { mode: 0o600 });
    this.#commands.willApply(plan, this.#variables);
    await this.#session.writingState(() => this.#stream(["apply", PLAN_FILE], onMessage));
  }
}

/** How long the traces of a run count as those of one that is still going. */
export const LAPSE_MS = 10_000;

export function busyError({ env }: StackMeta): EngineError {
  return new EngineError(
    `environment "${env}" is locked by another run`,
    `wait until it ends. The lock of a run that was killed lapses after ${LAPSE_MS / 1000} seconds`,
    { conflict: "locked" },
  );
}

/** No other run writes the directory meanwhile, so none can have its configuration deployed by this one. */
export async function inWorkdir<Result>(
  session: TofuRun,
  configuration: Prepared,
  work: (workdir: Workdir) => Promise<Result>,
): Promise<Result> {
  const directory = workdirOf(session.meta);
  requireWritable(directory, "OpenTofu's configuration");
  session.requireWritable();
  mkdirSync(directory, { recursive: true });
  const release = await lockfile
    .lock(directory, {
      lockfilePath: path.join(directory, "ubx.lock"),
      stale: LAPSE_MS,
      onCompromised: () => undefined,
    })
    .catch((error: unknown) => {
      if (!hasCode(error, "ELOCKED")) throw error;
      throw busyError(session.meta);
    });
  try {
    return await withCommands(session, configuration, (commands) =>
      work(new Workdir(session, directory, configuration, commands)),
    );
  } finally {
    rmSync(path.join(directory, PLAN_FILE), { force: true });
    await release().catch(() => undefined);
  }
}
