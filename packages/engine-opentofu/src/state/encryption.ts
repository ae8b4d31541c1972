// How OpenTofu encrypts state and plans. It derives each key anew at every start, and that is most of what a start costs.
import { createDecipheriv, pbkdf2, randomBytes } from "node:crypto";
import path from "node:path";
import { promisify } from "node:util";
import type { Passphrase } from "@ubx/plugin-sdk/storage";
import * as z from "zod";
import { embedText } from "../expressions/syntax.ts";
import { KEY_COMMAND, keyCommandVariables, parseKeyRecord, type KeyRecord, type StateKey } from "./data-key.ts";

/** What a run of `tofu` may do with state. */
export interface StateAccess {
  /** It tries them in order, and writes with the first. At most one is a passphrase. */
  readonly keys: readonly StateKey[];
  /** If it meets the record of a data key, it writes that to this file. */
  readonly reportTo?: string;
  /** Any attempt to write fails, with a message that has `ONLY_READS` in it. */
  readonly refusesToWrite?: boolean;
}

export const ONLY_READS = "ubx-only-reads";

/** For a command that opens state although it has no need to. */
export const NO_KEY: StateKey = { text: randomBytes(32).toString("base64"), source: "nowhere" };

/** OpenTofu wants at least 16 characters. */
const statePassphrase = ({ text }: Passphrase): string => `ubx-state-key-v1:${Buffer.from(text).toString("hex")}`;

/** Only the process that made a plan file ever opens it. Nobody can guess this key, so it gets the quickest derivation. */
const PLAN_KEY = { passphrase: randomBytes(32).toString("hex"), iterations: 200_000, hash_function: "sha256" };

const [BY_PASSPHRASE, BY_DATA_KEY, REFUSING] = ["method.aes_gcm.ubx", "method.aes_gcm.ubx_data", "method.external.ubx"];

/** Nothing can exist below a file, so this cannot be run. */
const noProgram = (name: string): string[] => [embedText(path.join(process.execPath, name))];

const inTurn = ([method, ...rest]: readonly string[]): object => ({
  method,
  ...(rest.length > 0 && { fallback: inTurn(rest) }),
});

/** OpenTofu derives a key for state and for the plan if it has their settings, needed or not. The names are stored with the state. */
export function encryptionVariables(state: StateAccess | undefined, opensPlan: boolean): Record<string, string> {
  const { keys = [], reportTo, refusesToWrite } = state ?? {};
  const passphrase = keys.find(({ record }) => !record);
  const dataKeys = keys.filter(({ record }) => record);
  const methods = new Set([
    ...(refusesToWrite ? [REFUSING] : []),
    ...keys.map(({ record }) => (record ? BY_DATA_KEY : BY_PASSPHRASE)),
    ...(reportTo === undefined ? [] : [BY_DATA_KEY]),
  ]);
  const hasCommand = methods.has(BY_DATA_KEY);
  const settings = {
    key_provider: {
      pbkdf2: { ubx: { passphrase: statePassphrase(passphrase ?? NO_KEY), iterations: 210_000 }, ubx_plan: PLAN_KEY },
      ...(hasCommand && { external: { ubx: { command: KEY_COMMAND.map(embedText) } } }),
    },
    method: {
      aes_gcm: {
        ubx: { keys: "${key_provider.pbkdf2.ubx}" },
        ubx_plan: { keys: "${key_provider.pbkdf2.ubx_plan}" },
        ...(hasCommand && { ubx_data: { keys: "${key_provider.external.ubx}" } }),
      },
      ...(refusesToWrite && {
        external: { ubx: { encrypt_command: noProgram(ONLY_READS), decrypt_command: noProgram("none") } },
      }),
    },
    ...(state && { state: { ...inTurn([...methods]), enforced: true } }),
    ...(opensPlan && { plan: { method: "method.aes_gcm.ubx_plan", enforced: true } }),
  };
  return {
    TF_ENCRYPTION: JSON.stringify(settings),
    ...(hasCommand && keyCommandVariables(dataKeys[0] ?? NO_KEY, dataKeys, reportTo)),
  };
}

const identity = z.object({ serial: z.number(), lineage: z.string() });

const envelope = identity.extend({
  encryption_version: z.literal("v0"),
  meta: z.object({ "key_provider.pbkdf2.ubx": z.string(), "key_provider.external.ubx": z.string() }).partial(),
  encrypted_data: z.string(),
});

const derivation = z.object({
  salt: z.string(),
  iterations: z.number(),
  hash_function: z.enum(["sha256", "sha512"]),
  key_length: z.literal(32),
});

const [NONCE_BYTES, TAG_BYTES] = [12, 16];

/** One command reads the same state several times. Each run of OpenTofu that writes state chooses a new salt. */
const derived = new Map<string, Promise<Buffer>>();

function keyFor(passphrase: string, meta: string): Promise<Buffer> {
  const { salt, iterations, key_length, hash_function } = derivation.parse(JSON.parse(atob(meta)));
  const key =
    derived.get(`${passphrase} ${meta}`) ??
    promisify(pbkdf2)(passphrase, Buffer.from(salt, "base64"), iterations, key_length, hash_function);
  derived.set(`${passphrase} ${meta}`, key);
  return key;
}

function decrypt(data: string, key: Buffer): Buffer {
  const bytes = Buffer.from(data, "base64");
  const decipher = createDecipheriv("aes-256-gcm", key, bytes.subarray(0, NONCE_BYTES), { authTagLength: TAG_BYTES });
  decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
  return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]);
}

const planEnvelope = z.object({
  encryption_version: z.literal("v0"),
  meta: z.object({ "key_provider.pbkdf2.ubx_plan": z.string() }),
  encrypted_data: z.string(),
});

/** Opens a plan file that this process has had made. It throws if the file is not as expected. */
export async function decryptPlan(file: Uint8Array): Promise<Buffer> {
  const { meta, encrypted_data: data } = planEnvelope.parse(JSON.parse(new TextDecoder().decode(file)));
  return decrypt(data, await keyFor(PLAN_KEY.passphrase, meta["key_provider.pbkdf2.ubx_plan"]));
}

/** Whether a text has the form of an encrypted state that ubx knows. */
export function isEnvelope(encrypted: string): boolean {
  try {
    return envelope.safeParse(JSON.parse(encrypted)).success;
  } catch {
    return false;
  }
}

/** The record of an encrypted state's data key. Nothing if it has a passphrase, or is not as expected. */
export function keyRecordIn(encrypted: string): KeyRecord | undefined {
  let found: unknown;
  try {
    const meta = envelope.parse(JSON.parse(encrypted)).meta["key_provider.external.ubx"] ?? "";
    found = JSON.parse(Buffer.from(meta, "base64").toString()).external_data;
  } catch {
    return undefined;
  }
  return parseKeyRecord(found);
}

/** What `tofu state pull` would print. Nothing if the key is wrong or the file is not as expected, which is for OpenTofu to explain. */
export async function decryptState(encrypted: string, key: StateKey): Promise<string | undefined> {
  try {
    const { meta, encrypted_data: data, serial, lineage } = envelope.parse(JSON.parse(encrypted));
    const bytes = key.record
      ? Buffer.from(key.text, "base64")
      : await keyFor(statePassphrase(key), meta["key_provider.pbkdf2.ubx"] ?? "");
    const text = decrypt(data, bytes).toString();
    const inner = identity.parse(JSON.parse(text));
    return inner.serial === serial && inner.lineage === lineage ? text : undefined;
  } catch {
    return undefined;
  }
}
