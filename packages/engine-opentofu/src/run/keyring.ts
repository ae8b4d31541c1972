// Which key opens a state, and which one writes the stack's own. The state decides the first, and the settings the second.
import { EngineError, type PlanRequest, type StackMeta } from "@ubx/plugin-sdk";
import { givenPassphrase, localKey, sealSecrets } from "@ubx/plugin-sdk/storage";
import type { Place } from "../state/backend.ts";
import type { KeyRecord, StateKey } from "../state/data-key.ts";
import { chosenProvider, withoutQuery } from "../state/secrets-providers.ts";
import { newDataKey, unwrapKey, type Surroundings } from "./key-wrapping.ts";

/** What one engine's calls have had from secrets providers. */
export class DataKeys {
  /** By what they are when wrapped. */
  readonly opened = new Map<string, StateKey>();
  /** Those that no state may have yet, by provider and place. A plan and its apply use the same. */
  readonly made = new Map<string, StateKey>();
}

/** The passphrase of a state is missing, or is not the one at hand. */
export class KeyError extends EngineError {}

export interface Stored {
  readonly key: StateKey;
  readonly isDeployed: boolean;
}

const SEAL = /^v1\.([\w-]+)\.\w+$/;

export class Keyring {
  /** How the stack's own state was encrypted when it was last read. Absent if there was none. */
  stored: Stored | undefined;
  readonly #meta: StackMeta;
  readonly #place: Place;
  readonly #surroundings: Surroundings;
  readonly #dataKeys: DataKeys;

  constructor(meta: StackMeta, place: Place, surroundings: Surroundings, dataKeys: DataKeys) {
    this.#meta = meta;
    this.#place = place;
    this.#surroundings = surroundings;
    this.#dataKeys = dataKeys;
  }

  /** The keys to try on a state in a bucket, which is not seen before it is opened. None costs a request. */
  atHand(): StateKey[] {
    const [given, opened] = [givenPassphrase(this.#surroundings.variables), [...this.#dataKeys.opened.values()]];
    if (!given) return opened;
    return chosenProvider(this.#meta) === undefined ? [given, ...opened] : [...opened, given];
  }

  /** The key of something that has this record, or none, and belongs to the state at `place`. */
  async opening(record: KeyRecord | undefined, place: Place = this.#place): Promise<StateKey> {
    if (!record) return this.#passphrase(true, place);
    const key = this.#dataKeys.opened.get(record.wrapped) ?? (await this.#unwrap(record));
    this.#dataKeys.opened.set(record.wrapped, key);
    return key;
  }

  async writing(): Promise<StateKey> {
    const [url, { key: stored, isDeployed } = { key: undefined }] = [chosenProvider(this.#meta), this.stored];
    if (url === undefined) {
      if (stored?.record && isDeployed && this.#meta.secretsProvider === undefined)
        throw new EngineError(
          `the state of environment "${this.#meta.env}" is encrypted with ${stored.source}, and secrets_provider is not set`,
          "nothing was changed. Set it again, or set it to `passphrase` and apply, which encrypts the state with that",
        );
      return this.#passphrase(stored !== undefined && !stored.record);
    }
    if (stored?.record?.provider === url) return stored;
    const name = JSON.stringify([url, this.#place]);
    const key = this.#dataKeys.made.get(name) ?? (await newDataKey(url, this.#surroundings));
    this.#dataKeys.made.set(name, key);
    if (key.record) this.#dataKeys.opened.set(key.record.wrapped, key);
    return key;
  }

  /** Whether the stack's state has another key than the settings ask for. */
  async isOutdated(): Promise<boolean> {
    return this.stored !== undefined && this.stored.key.record?.wrapped !== (await this.writing()).record?.wrapped;
  }

  /** A plan's `secretsSeal`. A new environment's data key lasts only as long as the command, so a seal holds its own, wrapped. */
  async seal(request: PlanRequest): Promise<string | undefined> {
    const own = await this.writing();
    if (!own.record) return sealSecrets(own, request);
    const [, wrapped = own.record.wrapped] = SEAL.exec(request.savedSeal ?? "") ?? [];
    const key = await this.opening({ ...own.record, wrapped }).catch((error: unknown) => {
      // The plan was saved under another provider, so it is stale.
      if (error instanceof EngineError && !this.#surroundings.call.interrupt.aborted) return own;
      throw error;
    });
    const digest = sealSecrets(key, request);
    return digest && `v1.${key.record?.wrapped}.${digest}`;
  }

  /** The settings may give another way to the same key, such as a new profile, and the recorded one may be another machine's. */
  async #unwrap(record: KeyRecord): Promise<StateKey> {
    const url = chosenProvider(this.#meta) ?? record.provider;
    const recorded = (): Promise<StateKey> => unwrapKey(record, record.provider, this.#surroundings);
    if (url === record.provider || withoutQuery(url) !== withoutQuery(record.provider)) return recorded();
    return unwrapKey(record, url, this.#surroundings).catch(recorded);
  }

  #passphrase(isInUse: boolean, place: Place = this.#place): StateKey {
    const given = givenPassphrase(this.#surroundings.variables);
    if (given) return given;
    if (place.file !== undefined) return localKey(isInUse, this.#surroundings);
    if (!isInUse)
      throw new EngineError(
        `the backend ${this.#meta.backendUri} is shared, and no key for its secrets is set`,
        "set UBX_PASSPHRASE, or secrets_provider in ubx.yaml",
      );
    throw new KeyError(
      "the state is encrypted with a passphrase, and none is set",
      "set UBX_PASSPHRASE to the key that it was deployed with. A new secrets_provider takes over only with the next apply",
    );
  }
}
