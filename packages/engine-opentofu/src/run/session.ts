import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { EngineError, Scrubber, type Call, type Fault, type StackMeta } from "@ubx/plugin-sdk";
import {
  checkRoom,
  keepingWhole,
  requireWritable,
  restoreIfCutShort,
  writeWhole,
  type Passphrase,
} from "@ubx/plugin-sdk/storage";
import { commandFor, faultsError } from "@ubx/plugin-sdk/rules";
import { secretsOf } from "../changes/spelling.ts";
import { recordAddress } from "../names.ts";
import {
  backendBlock,
  checkProjectName,
  passphraseFor,
  placeOf,
  refuseSecretsProvider,
  type Place,
  type Variables,
} from "../state/backend.ts";
import { decryptState, encryptionSettings, type Encrypted } from "../state/encryption.ts";
import { withOwner } from "../state/exports.ts";
import { MANIFEST } from "../state/records.ts";
import { snapshotOf, stateText, type Snapshot, type StateFile } from "../state/snapshot.ts";
import { BACKEND_RECORD, SAYS } from "../versions.ts";
import { inScratchFolder } from "./scratch.ts";
import { findTofu, runTofu, tofuVariables, type Answer, type Invocation } from "./tofu.ts";

/** What each command reads or writes. All others have only state. */
const OPENS: Readonly<Record<string, readonly Encrypted[]>> = {
  plan: ["state", "plan"],
  show: ["plan"],
  apply: ["state", "plan"],
};

/** All that `init` leaves of a backend depends only on its settings, so a process needs one `init` for each. */
const backendRecords = new Map<string, string>();

/** One call of the engine, on one environment. */
export class TofuRun {
  readonly meta: StackMeta;
  readonly call: Call;
  readonly variables: Variables;
  readonly place: Place;
  /** An apply takes over that of its plan, which knows the secrets that were read then. */
  scrubber: Scrubber = new Scrubber();
  #passphrase: Passphrase | undefined;

  constructor(meta: StackMeta, call: Call, variables: Variables) {
    this.meta = meta;
    this.call = call;
    this.variables = variables;
    this.place = placeOf(meta);
    checkProjectName(meta);
    refuseSecretsProvider(meta);
  }

  get passphrase(): Passphrase {
    return (this.#passphrase ??= passphraseFor(this.meta, this.place, this));
  }

  tofu(args: readonly string[], invocation: Omit<Invocation, "variables"> & Partial<Invocation>): Promise<Answer> {
    const variables = {
      ...tofuVariables(this.variables),
      ...invocation.variables,
      TF_ENCRYPTION: encryptionSettings(this.passphrase, OPENS[args[0] ?? ""] ?? ["state"]),
    };
    return runTofu(findTofu(this.variables), args, { ...invocation, variables }, this.call);
  }

  /** The error for a command that has failed, from what it said. */
  failure(said: string, faults: readonly Fault[] = []): EngineError {
    if (SAYS.wrongKey.test(said))
      return new EngineError(
        `the key from ${this.passphrase.source} does not open the state`,
        "set UBX_PASSPHRASE to the key that it was deployed with",
      );
    if (SAYS.noLock.test(said) && SAYS.lockHolder.test(said))
      return new EngineError(
        `environment "${this.meta.env}" is locked by another run`,
        `wait until it ends. If it was killed, run ${commandFor(this.meta, "state unlock")}`,
        { conflict: "locked" },
      );
    if (faults.length > 0)
      return faultsError(
        faults.map(({ message, address, attribute }) => ({
          message: this.scrubber.scrub(message),
          address,
          attribute,
        })),
      );
    return new EngineError(this.scrubber.scrub(said.trim()) || "tofu failed, and did not say why");
  }

  /** Gives `directory` a configuration that has only this backend, and sets that up. */
  async initBackend(place: Place, directory: string): Promise<void> {
    const backend = backendBlock(place, directory);
    writeFileSync(path.join(directory, "main.tf.json"), JSON.stringify({ terraform: { backend } }), { mode: 0o600 });
    const [record, key] = [path.join(directory, BACKEND_RECORD), JSON.stringify([backend, findTofu(this.variables)])];
    const known = backendRecords.get(key);
    if (known) return void writeWhole(record, known, { mode: 0o600, overwrite: true });
    // Once it has set up the backend, `init` looks for the providers that the state names, and is meant to find none.
    const empty = path.join(".terraform", "no-providers");
    mkdirSync(path.join(directory, empty), { recursive: true });
    const init = await this.tofu(["init", "-no-color", `-plugin-dir=${empty}`], { directory });
    if (init.failed && !SAYS.noProviders.test(init.stderr)) throw this.failure(init.stderr);
    backendRecords.set(key, readFileSync(record, "utf8"));
  }

  /** Runs a command that needs the state at `place` and no provider. */
  async onState(place: Place, args: readonly string[], input?: string): Promise<Answer> {
    const run = async (directory: string): Promise<Answer> => {
      await this.initBackend(place, directory);
      return this.tofu(args, { directory, input });
    };
    this.requireWritable(place);
    return inScratchFolder(run, place.file && path.dirname(place.file));
  }

  /** What a command is told that takes the lock and changes nothing. If another run holds the lock, this names it. */
  async tryLock(): Promise<string> {
    return (await this.onState(this.place, ["state", "rm", "-dry-run", recordAddress(MANIFEST)])).stderr;
  }

  /** Even a plan writes to a local backend, because it takes the lock there. */
  requireWritable({ file }: Place = this.place): void {
    for (const part of file === undefined ? [] : [path.dirname(file), file]) requireWritable(part, "the state");
  }

  /** Opens the text of an encrypted state file. */
  async decrypt(encrypted: string | Buffer): Promise<Snapshot> {
    const text = await decryptState(encrypted.toString(), this.passphrase);
    if (text !== undefined) return this.#snapshot({ failed: false, stdout: text, stderr: "" });
    return inScratchFolder(async (directory) => {
      writeFileSync(path.join(directory, "terraform.tfstate"), encrypted);
      return this.#snapshot(await this.tofu(["state", "pull"], { directory }));
    });
  }

  async encrypt(file: StateFile): Promise<string> {
    return inScratchFolder(async (directory) => {
      const target = path.join(directory, "terraform.tfstate");
      await this.writeState(file, { file: target });
      return withOwner(readFileSync(target, "utf8"), this.meta);
    });
  }

  async readState(place: Place = this.place): Promise<Snapshot> {
    if (place.file === undefined) return this.#snapshot(await this.onState(place, ["state", "pull"]));
    await restoreIfCutShort(place.file, this.call);
    return existsSync(place.file) ? this.decrypt(readFileSync(place.file)) : snapshotOf("");
  }

  /** OpenTofu refuses it unless it has the lineage of what is there, and a higher serial. */
  async writeState(file: StateFile, place: Place = this.place): Promise<void> {
    await this.writingState(async () => {
      const answer = await this.onState(place, ["state", "push", "-"], stateText(file));
      if (answer.failed) throw this.failure(answer.stderr);
    }, place);
  }

  /** Runs what has OpenTofu write the state at `place`. */
  async writingState(work: () => Promise<void>, { file }: Place = this.place): Promise<void> {
    if (file === undefined) return work();
    checkRoom(file);
    await keepingWhole({ file, spareFolder: path.dirname(file), isReplaced: false }, this.call, work);
  }

  #snapshot({ failed, stdout, stderr }: Answer): Snapshot {
    if (failed) throw this.failure(stderr);
    const snapshot = snapshotOf(stdout);
    this.scrubber.learn(secretsOf(snapshot));
    return snapshot;
  }

  /** A local file stands only while something is deployed, which is how the other engine can tell without the key. */
  dropEmptyState(): void {
    if (this.place.file !== undefined) rmSync(this.place.file, { force: true });
  }
}
