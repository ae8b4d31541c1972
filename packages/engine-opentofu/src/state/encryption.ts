// How OpenTofu encrypts state and plans. It derives each key anew at every start, and that is most of what a start costs.
import { createDecipheriv, pbkdf2, randomBytes } from "node:crypto";
import { promisify } from "node:util";
import type { Passphrase } from "@ubx/plugin-sdk/storage";
import * as z from "zod";

export type Encrypted = "state" | "plan";

/** OpenTofu wants at least 16 characters. */
const statePassphrase = ({ text }: Passphrase): string => `ubx-state-key-v1:${Buffer.from(text).toString("hex")}`;

/** Only the process that made a plan file ever opens it. Nobody can guess this key, so it gets the quickest derivation. */
const PLAN_KEY = { passphrase: randomBytes(32).toString("hex"), iterations: 200_000, hash_function: "sha256" };

/** For `TF_ENCRYPTION`. OpenTofu derives a key for each of `kinds`, needed or not. The name `ubx` is stored with the state. */
export function encryptionSettings(passphrase: Passphrase, kinds: readonly Encrypted[]): string {
  const names = { state: "ubx", plan: "ubx_plan" };
  const keys = { state: { passphrase: statePassphrase(passphrase), iterations: 210_000 }, plan: PLAN_KEY };
  const byName = (body: (kind: Encrypted) => object): object =>
    Object.fromEntries(kinds.map((kind) => [names[kind], body(kind)]));
  return JSON.stringify({
    key_provider: { pbkdf2: byName((kind) => keys[kind]) },
    method: { aes_gcm: byName((kind) => ({ keys: `\${key_provider.pbkdf2.${names[kind]}}` })) },
    ...Object.fromEntries(kinds.map((kind) => [kind, { method: `method.aes_gcm.${names[kind]}`, enforced: true }])),
  });
}

const identity = z.object({ serial: z.number(), lineage: z.string() });

const envelope = identity.extend({
  encryption_version: z.literal("v0"),
  meta: z.object({ "key_provider.pbkdf2.ubx": z.string() }),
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

/** What `tofu state pull` would print. Nothing if the key is wrong or the file is not as expected, which is for OpenTofu to explain. */
export async function decryptState(encrypted: string, passphrase: Passphrase): Promise<string | undefined> {
  try {
    const { meta, encrypted_data: data, serial, lineage } = envelope.parse(JSON.parse(encrypted));
    const text = decrypt(data, await keyFor(statePassphrase(passphrase), meta["key_provider.pbkdf2.ubx"])).toString();
    const inner = identity.parse(JSON.parse(text));
    return inner.serial === serial && inner.lineage === lineage ? text : undefined;
  } catch {
    return undefined;
  }
}
