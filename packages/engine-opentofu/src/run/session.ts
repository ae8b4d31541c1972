import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { EngineError, Scrubber, type Call, type Fault, type StackMeta } from "@ubx/plugin-sdk";
import { checkRoom, keepingWhole, requireWritable, restoreIfCutShort, writeWhole } from "@ubx/plugin-sdk/storage";
import { commandFor, faultsError } from "@ubx/plugin-sdk/rules";
import { secretsOf } from "../changes/spelling.ts";
import { recordAddress } from "../names.ts";
import { backendBlock, checkProjectName, placeOf, type Place, type Variables } from "../state/backend.ts";
import { bucketError, bucketVariables, createsWhenRead } from "../state/buckets.ts";
import { parseKeyRecord, type StateKey } from "../state/data-key.ts";
import {
  decryptState,
  encryptionVariables,
  isEnvelope,
  keyRecordIn,
  NO_KEY,
  ONLY_READS,
  type StateAccess,
} from "../state/encryption.ts";
import { withOwner } from "../state/exports.ts";
import { MANIFEST } from "../state/records.ts";
import { chosenProvider, keyProviderAt } from "../state/secrets-providers.ts";
import { isDeployed, snapshotOf, stateText, type Snapshot, type StateFile } from "../state/snapshot.ts";
import { BACKEND_RECORD, SAYS } from "../versions.ts";
import { KeyError, Keyring, type DataKeys } from "./keyring.ts";
import { inScratchFolder } from "./scratch.ts";
import { findTofu, runTofu, tofuVariables, type Answer, type Invocation } from "./tofu.ts";

interface Command extends Omit<Invocation, "variables">, Partial<Pick<Invocation, "variables">> {
  /** By default, the stack's own. */
  readonly place?: Place;
  /** By default it opens the stack's state as that was last read, and writes with the key of the settings. */
  readonly access?: StateAccess;
}

interface Opened {
  readonly snapshot: Snapshot;
  /** Absent if there is no state. */
  readonly key?: StateKey;
}

const refusesToWrite = ({ bucket }: Place): boolean => bucket !== undefined && createsWhenRead(bucket);

/** All that `init` leaves of a backend depends only on its settings, so a process needs one `init` for each. */
const backendRecords = new Map<string, string>();

/** One call of the engine, on one environment. */
export class TofuRun {
  readonly meta: StackMeta;
  readonly call: Call;
  readonly variables: Variables;
  readonly place: Place;
  readonly keyring: Keyring;
  /** An apply takes over that of its plan, which knows the secrets that were read then. */
  scrubber: Scrubber = new Scrubber();

  constructor(meta: StackMeta, call: Call, variables: Variables, dataKeys: DataKeys) {
    this.meta = meta;
    this.call = call;
    this.variables = variables;
    this.place = placeOf(meta);
    this.keyring = new Keyring(meta, this.place, this, dataKeys);
    checkProjectName(meta);
    const provider = chosenProvider(meta);
    if (provider !== undefined) keyProviderAt(provider);
  }

  async tofu(args: readonly string[], { place = this.place, access, ...invocation }: Command): Promise<Answer> {
    const [verb = ""] = args;
    const state = verb === "show" ? undefined : (access ?? (await this.#ownAccess()));
    const variables = {
      ...tofuVariables(this.variables),
      ...(place.bucket && bucketVariables(place.bucket, this.variables)),
      ...invocation.variables,
      ...encryptionVariables(state, ["plan", "show", "apply"].includes(verb)),
    };
    return runTofu(findTofu(this.variables), args, { ...invocation, variables }, this.call);
  }

  async #ownAccess(): Promise<StateAccess> {
    const { stored } = this.keyring;
    return { keys: [await this.keyring.writing(), ...(stored ? [stored.key] : [])] };
  }

  /** The error for a command that has failed, from what it said. */
  failure(said: string, faults: readonly Fault[] = []): EngineError {
    if (SAYS.wrongKey.test(said))
      return new EngineError(
        `the state of environment "${this.meta.env}" has just been written with another key`,
        "run the command again",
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
    const backend = backendBlock(place, directory, this.variables);
    writeFileSync(path.join(directory, "main.tf.json"), JSON.stringify({ terraform: { backend } }), { mode: 0o600 });
    const [record, key] = [path.join(directory, BACKEND_RECORD), JSON.stringify([backend, findTofu(this.variables)])];
    const known = backendRecords.get(key);
    if (known) return void writeWhole(record, known, { mode: 0o600, overwrite: true });
    // Once it has set up the backend, `init` opens the state and looks for its providers. It is meant to fail at both.
    const empty = path.join(".terraform", "no-providers");
    mkdirSync(path.join(directory, empty), { recursive: true });
    const access = { keys: [NO_KEY], refusesToWrite: refusesToWrite(place) };
    const { failed, stderr } = await this.tofu(["init", "-no-color", `-plugin-dir=${empty}`], {
      directory,
      place,
      access,
    });
    const isExpected = SAYS.noProviders.test(stderr) || SAYS.wrongKey.test(stderr) || stderr.includes(ONLY_READS);
    if (failed && !isExpected) {
      const error = this.failure(stderr);
      throw place.bucket && !error.conflict ? bucketError(place.bucket, error.message) : error;
    }
    backendRecords.set(key, readFileSync(record, "utf8"));
  }

  /** Runs a command that needs the state at `place` and no provider. */
  async onState(place: Place, args: readonly string[], input?: string): Promise<Answer> {
    const run = async (directory: string): Promise<Answer> => {
      await this.initBackend(place, directory);
      return this.tofu(args, { directory, input, place });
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
    return (await this.#decrypt(encrypted.toString(), this.place)).snapshot;
  }

  async #decrypt(encrypted: string, place: Place): Promise<Opened> {
    // A run that was killed before it first saved its state leaves an empty file, which needs no key.
    const key = isEnvelope(encrypted) ? await this.keyring.opening(keyRecordIn(encrypted), place) : undefined;
    const text = key && (await decryptState(encrypted, key));
    if (text !== undefined) return { snapshot: this.#snapshot(text), key };
    return inScratchFolder(async (directory) => {
      writeFileSync(path.join(directory, "terraform.tfstate"), encrypted);
      return this.#pull(place, directory, key ? [key] : this.keyring.atHand());
    });
  }

  /** Reads the state of the configuration in `directory`. If none of `keys` opens it, it says which one does. */
  async #pull(place: Place, directory: string, keys: readonly StateKey[]): Promise<Opened> {
    const reportTo = path.join(directory, "key.json");
    const access = { keys, reportTo, refusesToWrite: refusesToWrite(place) };
    const { failed, stdout, stderr } = await this.tofu(["state", "pull"], { directory, place, access });
    if (failed && stderr.includes(ONLY_READS)) return { snapshot: snapshotOf("") };
    if (failed && !SAYS.wrongKey.test(stderr)) throw this.failure(stderr);
    const snapshot = failed ? undefined : this.#snapshot(stdout);
    // Where S3 has no state, OpenTofu prints one that has no lineage.
    if (snapshot && !snapshot.file?.lineage) return { snapshot };
    const record = existsSync(reportTo) ? parseKeyRecord(JSON.parse(readFileSync(reportTo, "utf8"))) : undefined;
    const key = await this.keyring.opening(record, place);
    if (snapshot) return { snapshot, key };
    if (keys.every(({ text }) => text !== key.text)) return this.#pull(place, directory, [key]);
    const message = `the key from ${key.source} does not open the state`;
    if (record) throw new EngineError(message, "the state is damaged: restore a backup");
    throw new KeyError(message, "set UBX_PASSPHRASE to the key that it was deployed with");
  }

  async encrypt(file: StateFile): Promise<string> {
    return inScratchFolder(async (directory) => {
      const target = path.join(directory, "terraform.tfstate");
      await this.writeState(file, { file: target });
      return withOwner(readFileSync(target, "utf8"), this.meta);
    });
  }

  async readState(place: Place = this.place): Promise<Snapshot> {
    const { snapshot, key } = await this.#open(place);
    if (place === this.place) this.keyring.stored = key && { key, isDeployed: isDeployed(snapshot) };
    return snapshot;
  }

  async #open(place: Place): Promise<Opened> {
    if (place.file !== undefined) {
      await restoreIfCutShort(place.file, this.call);
      if (!existsSync(place.file)) return { snapshot: snapshotOf("") };
      return this.#decrypt(readFileSync(place.file, "utf8"), place);
    }
    const keys = this.keyring.atHand();
    return inScratchFolder(async (directory) => {
      await this.initBackend(place, directory);
      return this.#pull(place, directory, keys);
    });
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

  #snapshot(text: string): Snapshot {
    const snapshot = snapshotOf(text);
    this.scrubber.learn(secretsOf(snapshot));
    return snapshot;
  }

  /** A local file stands only while something is deployed, which is how the other engine can tell without the key. */
  dropEmptyState(): void {
    if (this.place.file !== undefined) rmSync(this.place.file, { force: true });
  }
}
