// OpenTofu saves state only every 20 seconds, so a run that is killed forgets its last steps. The journal keeps them.
// Its first line is a header in clear. Each other line is one entry, encrypted by itself, so a cut costs only the last.
import { createCipheriv, createDecipheriv, randomBytes, scryptSync } from "node:crypto";
import { appendFileSync, existsSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { EngineError, type Change } from "@ubx/plugin-sdk";
import { writeWhole, type Passphrase } from "@ubx/plugin-sdk/storage";
import * as z from "zod";
import { keyRecord, type KeyRecord, type StateKey } from "./data-key.ts";

const header = z.object({ version: z.literal(1), salt: z.string(), started: z.string(), key: keyRecord.optional() });

const entry = z.object({
  address: z.string(),
  /** A replacement is planned as a delete and a create. */
  action: z.string(),
  status: z.enum(["planned", "started", "done", "failed"]),
  /** It is left out if it may hold a secret. */
  id: z.string().optional(),
});
export type Entry = z.infer<typeof entry>;

export interface Journal {
  readonly started: string;
  /** The last that is known of each step. */
  readonly steps: readonly Entry[];
}

const CIPHER = "aes-256-gcm";
const [NONCE_BYTES, TAG_BYTES] = [12, 16];

const keyOf = ({ text }: Passphrase, salt: string): Buffer =>
  scryptSync(text, salt, 32, { N: 2 ** 15, maxmem: 64 * 2 ** 20 });

function sealed(entries: readonly Entry[], key: Buffer): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, key, nonce);
  const body = Buffer.concat([cipher.update(JSON.stringify(entries)), cipher.final()]);
  return `${Buffer.concat([nonce, cipher.getAuthTag(), body]).toString("base64")}\n`;
}

function opened(line: string, key: Buffer): Entry[] | undefined {
  const bytes = Buffer.from(line, "base64");
  try {
    const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES), { authTagLength: TAG_BYTES });
    decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
    const text = Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)), decipher.final()]);
    return z.array(entry).parse(JSON.parse(text.toString()));
  } catch {
    return undefined;
  }
}

export class JournalWriter {
  readonly #file: string;
  readonly #key: Buffer;
  readonly #running = new Set<string>();

  private constructor(file: string, key: Buffer) {
    this.#file = file;
    this.#key = key;
  }

  /** Nothing if another run has a journal there. */
  static start(file: string, stateKey: StateKey, changes: readonly Change[]): JournalWriter | undefined {
    const salt = randomBytes(16).toString("hex");
    const key = keyOf(stateKey, salt);
    const planned = changes.flatMap(({ address, action }) =>
      (action === "replace" ? ["delete", "create"] : [action]).map((step): Entry => ({
        address,
        action: step,
        status: "planned",
      })),
    );
    // The run may be killed before any state holds the record of its key.
    const head = { version: 1, salt, started: new Date().toISOString(), key: stateKey.record };
    const text = `${JSON.stringify(head)}\n${sealed(planned, key)}`;
    return writeWhole(file, text, { mode: 0o600, overwrite: false }) ? new JournalWriter(file, key) : undefined;
  }

  /** Whether a step has started and not ended. */
  get isMidway(): boolean {
    return this.#running.size > 0;
  }

  note(step: Entry): void {
    this.#running[step.status === "started" ? "add" : "delete"](`${step.action} ${step.address}`);
    try {
      appendFileSync(this.#file, sealed([step], this.#key));
    } catch {
      // The disk is full, and the run cannot be taken back. The step still stands in the journal as planned.
    }
  }

  /** Leaves it for the next run, which need not wonder whether this one is still going. */
  abandon(): void {
    utimesSync(this.#file, 0, 0);
  }

  discard(): void {
    rmSync(this.#file, { force: true });
  }
}

/** A run writes its journal a moment before OpenTofu takes the lock, and removes it a moment after that is freed. */
export function isFresh(file: string, milliseconds: number): boolean {
  return Math.abs(Date.now() - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0)) < milliseconds;
}

function headerIn(line: string): z.infer<typeof header> | undefined {
  try {
    return header.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

export async function readJournal(
  file: string,
  keyFor: (record: KeyRecord | undefined) => Promise<Passphrase>,
): Promise<Journal | undefined> {
  if (!existsSync(file)) return undefined;
  const [first = "", ...lines] = readFileSync(file, "utf8").split("\n");
  const head = headerIn(first);
  if (!head)
    throw new EngineError(
      `${file}, the journal of a run that did not finish, is damaged or was written by a newer ubx`,
      "upgrade ubx. Or check by hand what that run has made, and delete the file",
    );
  const passphrase = await keyFor(head.key);
  const key = keyOf(passphrase, head.salt);
  const [planned, ...later] = lines.map((line) => opened(line, key));
  if (!planned)
    throw new EngineError(
      `the key from ${passphrase.source} does not open ${file}, the journal of a run that did not finish`,
      "set UBX_PASSPHRASE to the key that the run had",
    );
  const entries = [planned, ...later].flatMap((some) => some ?? []);
  const steps = new Map(entries.map((step) => [`${step.action} ${step.address}`, step]));
  return { started: head.started, steps: [...steps.values()] };
}
